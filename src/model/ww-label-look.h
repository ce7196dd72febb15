/* How one label, or one class of them, is lettered. Each member begins as “automatic”. Every entity
 * has one, so it is kept small. ww-typography.h has the functions for it. */
#pragma once

#include "model/ww-record.h"

/* What the spacing, angle, curve, halo and lines begin as. It is outside their ranges. */
#define WW_AUTOMATIC 1000

#define WW_LEAST_LABEL_SIZE 20 /* per cent */
#define WW_MOST_LABEL_SIZE 800
#define WW_MOST_LABEL_CURVE 270 /* degrees */
#define WW_MOST_LABEL_LINES 4

typedef enum {
  WW_FACE_AUTOMATIC,
  WW_FACE_ROMAN,
  WW_FACE_BOLD,
  WW_FACE_ITALIC,
  WW_FACE_BOLD_ITALIC,
} WwFaceChoice;

typedef enum {
  WW_CASE_AUTOMATIC,
  WW_CASE_AS_WRITTEN,
  WW_CASE_CAPITALS,
} WwCaseChoice;

typedef struct {
  char *font;      /* a family, or NULL */
  double spacing;  /* between letters, in per cent of the size */
  double angle;    /* degrees, anticlockwise */
  double curve;    /* degrees that it turns from end to end; an arch is positive */
  int size;        /* per cent of the automatic size, which follows the zoom */
  int halo;        /* its width, in per cent of the usual one */
  int lines;       /* that its words are spread over */
  int face;        /* WwFaceChoice */
  int letter_case; /* WwCaseChoice */
  WwColor color, halo_color;
} WwLabelLook;

extern const WwChoices ww_face_choices, ww_case_choices;

#define WW_LABEL_LOOK_FIELD(record, look, prefix, member, kind)                                    \
  .key = "" prefix #member, .type = WW_FIELD_##kind, .is_public = TRUE, .sparse = TRUE,            \
  .offset = G_STRUCT_OFFSET (record, look) + G_STRUCT_OFFSET (WwLabelLook, member)

/* The fields of the member @look of a record, whose keys begin with @prefix. */
#define WW_LABEL_LOOK_FIELDS(record, look, prefix)                                                 \
  { WW_LABEL_LOOK_FIELD (record, look, prefix, font, TEXT), .label = N_ ("Font") },                \
      { WW_LABEL_LOOK_FIELD (record, look, prefix, face, CHOICE), .label = N_ ("Face"),            \
        .choices = &ww_face_choices },                                                             \
      { WW_LABEL_LOOK_FIELD (record, look, prefix, letter_case, CHOICE), .label = N_ ("Letters"),  \
        .choices = &ww_case_choices },                                                             \
      { WW_LABEL_LOOK_FIELD (record, look, prefix, size, INT),                                     \
        .label = N_ ("Size (%)"),                                                                  \
        .initial = 100,                                                                            \
        .min = WW_LEAST_LABEL_SIZE,                                                                \
        .max = WW_MOST_LABEL_SIZE,                                                                 \
        .step = 10 },                                                                              \
      { WW_LABEL_LOOK_FIELD (record, look, prefix, color, COLOR), .label = N_ ("Colour"),          \
        .initial = WW_COLOR_AUTO },                                                                \
      { WW_LABEL_LOOK_FIELD (record, look, prefix, spacing, REAL), .label = N_ ("Spacing (%)"),    \
        .initial = WW_AUTOMATIC, .max = 300, .step = 5 },                                          \
      { WW_LABEL_LOOK_FIELD (record, look, prefix, angle, REAL),                                   \
        .label = N_ ("Angle (°)"),                                                                 \
        .initial = WW_AUTOMATIC,                                                                   \
        .min = -180,                                                                               \
        .max = 180,                                                                                \
        .step = 5 },                                                                               \
      { WW_LABEL_LOOK_FIELD (record, look, prefix, curve, REAL),                                   \
        .label = N_ ("Curve (°)"),                                                                 \
        .initial = WW_AUTOMATIC,                                                                   \
        .min = -WW_MOST_LABEL_CURVE,                                                               \
        .max = WW_MOST_LABEL_CURVE,                                                                \
        .step = 10 },                                                                              \
      { WW_LABEL_LOOK_FIELD (record, look, prefix, lines, INT),                                    \
        .label = N_ ("Lines of Text"),                                                             \
        .initial = WW_AUTOMATIC,                                                                   \
        .min = 1,                                                                                  \
        .max = WW_MOST_LABEL_LINES,                                                                \
        .step = 1 },                                                                               \
      { WW_LABEL_LOOK_FIELD (record, look, prefix, halo, INT), .label = N_ ("Halo (%)"),           \
        .initial = WW_AUTOMATIC, .max = 400, .step = 25 },                                         \
  {                                                                                                \
    WW_LABEL_LOOK_FIELD (record, look, prefix, halo_color, COLOR), .label = N_ ("Halo Colour"),    \
                                                                   .initial = WW_COLOR_AUTO        \
  }
