#include "app/sidebar/ww-position-panel.h"

#include <glib/gi18n.h>

#include "app/util/ww-record-form.h"
#include "edit/ww-commands.h"
#include "edit/ww-group-edits.h"
#include "edit/ww-regions.h"
#include "model/ww-entity-class.h"
#include "model/ww-plan.h"
#include "model/ww-tile-map.h"

struct _WwPositionPanel {
  WwPage parent_instance;

  WwRecordForm *form;
  WwEntityRef shown; /* what the form holds; the selection may have moved on */
};

G_DEFINE_FINAL_TYPE (WwPositionPanel, ww_position_panel, WW_TYPE_PAGE)

typedef struct {
  WwRecord record;
  double x, y;
} Position;

#define AXIS(member, name, by)                                                                     \
  {                                                                                                \
    WW_FIELD (Position, member, REAL), .label = (name), .min = -WW_FURTHEST, .max = WW_FURTHEST,   \
                                       .step = (by)                                                \
  }

/* A location is measured from the corner of the map, or in a realm from the middle of its region.
 * Regions and tiles are counted. */
static const WwField distance_fields[] = { AXIS (x, N_ ("From Left"), 1),
                                           AXIS (y, N_ ("From Top"), 1) };
static const WwField offset_fields[] = { AXIS (x, N_ ("X in Region"), 0.5),
                                         AXIS (y, N_ ("Y in Region"), 0.5) };
static const WwField square_fields[] = { AXIS (x, N_ ("Column"), 1), AXIS (y, N_ ("Row"), 1) };

static const WwSchema distance_schema = WW_SCHEMA (Position, distance_fields);
static const WwSchema offset_schema = WW_SCHEMA (Position, offset_fields);
static const WwSchema square_schema = WW_SCHEMA (Position, square_fields);

gboolean
ww_position_panel_suits (const WwMap *map, WwEntityRef ref)
{
  g_return_val_if_fail (map != NULL, FALSE);

  gconstpointer entity = ww_map_find_entity (map, ref);

  return entity != NULL && (ref.table == WW_TABLE_LOCATIONS || ref.table == WW_TABLE_REGIONS) &&
         ww_edit_may_move (map, ref.table) &&
         !ww_rect_is_empty (ww_entity_get_bounds (map, ref.table, entity));
}

static Position *
position_new (const WwSchema *schema, double x, double y)
{
  Position *position = ww_record_new (schema);

  position->x = x;
  position->y = y;
  return position;
}

static Position *
find_position (const WwMap *map, WwEntityRef ref)
{
  if (ref.table == WW_TABLE_REGIONS) {
    const WwRegion *region = ww_map_find_entity (map, ref);

    return position_new (&square_schema, region->column, region->row);
  }

  const WwLocation *location = ww_map_find_entity (map, ref);

  if (ww_map_get_tiles (map) != NULL)
    return position_new (&square_schema, ww_location_get_tile (location).x,
                         ww_location_get_tile (location).y);
  if (location->region == WW_NONE)
    return position_new (&distance_schema, location->x, location->y);

  WwOffset offset = ww_location_get_offset (map, location);

  return position_new (&offset_schema, offset.x, offset.y);
}

static void
refresh (WwPage *page, const WwMap *map)
{
  WwPositionPanel *self = WW_POSITION_PANEL (page);
  WwLengthUnit unit = ww_map_get_usual_unit (map);

  self->shown = ww_viewer_get_selection (ww_page_get_viewer (page));
  if (!ww_position_panel_suits (map, self->shown))
    return;

  g_autoptr (WwRecord) position = (WwRecord *) find_position (map, self->shown);

  ww_record_form_show (self->form, position, "x y");
  if (position->schema == &distance_schema) {
    ww_record_form_set_unit (self->form, "x", unit, map->info->scale);
    ww_record_form_set_unit (self->form, "y", unit, map->info->scale);
  }
}

static WwPoint
find_point (const WwMap *map, const WwLocation *location, const Position *position)
{
  if (position->record.schema == &square_schema)
    return ww_tile_to_point ((WwTile){ (int) rint (position->x), (int) rint (position->y) });
  if (position->record.schema == &distance_schema)
    return (WwPoint){ (float) position->x, (float) position->y };

  g_autoptr (WwLocation) moved = ww_record_copy (location);

  ww_location_set_offset (map, moved, (WwOffset){ position->x, position->y });
  return ww_location_point (moved);
}

static void
on_edited (WwPositionPanel *self)
{
  WwSession *session = ww_page_get_session (WW_PAGE (self));
  const Position *position = ww_record_form_get_record (self->form);
  g_autoptr (WwMap) map = ww_session_copy_map (session);
  g_autofree char *gesture = g_strdup_printf ("position %d %d", self->shown.table, self->shown.id);

  if (ww_page_is_for_players (WW_PAGE (self)) || !ww_position_panel_suits (map, self->shown))
    return;
  if (self->shown.table == WW_TABLE_REGIONS) {
    ww_edit_move_region (map, self->shown.id,
                         (WwSquare){ (int) rint (position->x), (int) rint (position->y) });
    ww_session_commit (session, map, _ ("Move Region"), gesture);
  } else {
    ww_edit_move_location (map, self->shown.id,
                           find_point (map, ww_map_find_entity (map, self->shown), position));
    ww_session_commit (session, map, _ ("Move Location"), gesture);
  }
}

void
ww_position_panel_focus (WwPositionPanel *self)
{
  g_return_if_fail (WW_IS_POSITION_PANEL (self));

  ww_record_form_focus (self->form, "x");
}

static void
ww_position_panel_class_init (WwPositionPanelClass *klass)
{
  WW_PAGE_CLASS (klass)->follows_selection = TRUE;
  WW_PAGE_CLASS (klass)->refresh = refresh;
}

static void
ww_position_panel_init (WwPositionPanel *self)
{
  self->form = g_object_new (WW_TYPE_RECORD_FORM, NULL);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->form));
  g_signal_connect_swapped (self->form, "edited", G_CALLBACK (on_edited), self);
}
