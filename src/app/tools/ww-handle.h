/* A handle is a spot by which the selected thing is sized, turned or reshaped. It is a plain value,
 * so that a worker can be given a copy. */
#pragma once

#include "app/tools/ww-tool-helpers.h"

typedef enum {
  WW_HANDLE_SIZE,  /* a square */
  WW_HANDLE_TURN,  /* a ring, on a stalk from the pivot */
  WW_HANDLE_POINT, /* a disc */
  WW_HANDLE_NEW,   /* a small disc, where a point can be added */
} WwHandleLook;

typedef struct WwHandle WwHandle;

typedef struct {
  WwHandleLook look;
  const char *command; /* the name of the step to undo, marked with N_() */
  /* Changes @map as a drag of the handle to @to does. It may run on a worker. */
  void (*drag) (WwMap *map, const WwHandle *handle, WwPoint to);
  /* Shows the drag above the map. Without this, the map itself is previewed. */
  void (*draw) (WwTool *tool, GtkSnapshot *snapshot, const WwHandle *handle, WwPoint to);
  /* These may be NULL. */
  void (*click) (WwMap *map, const WwHandle *handle);
  void (*double_click) (WwMap *map, const WwHandle *handle);
} WwHandleClass;

struct WwHandle {
  const WwHandleClass *klass;
  WwEntityRef entity; /* It is on the map whenever the class's functions are called. */
  WwPoint at;
  /* The class gives these their meaning. */
  WwPoint pivot;
  int index;
  double state[8];
};

/* Appends the WwHandle that @entity has in the tool's view. */
typedef void (*WwHandleListFunc) (WwTool *tool, const WwMap *map, WwEntityRef entity,
                                  GArray *handles);
