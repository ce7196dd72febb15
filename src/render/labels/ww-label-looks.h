/* How a text takes on the look that the user gave to its class and to its entity. */
#pragma once

#include "base/ww-job.h"
#include "model/ww-typography.h"
#include "render/labels/ww-labels.h"

/* @label has its table, and the font, size, tracking, ink and halo that suit it by default. This
 * letters it with @name, in the look of @entity. It returns the text, which the caller frees once
 * the label is placed. */
char *ww_label_dress (WwLabel *label, const WwScene *scene, const WwEntity *entity,
                      const char *name, gboolean capitals);
/* Gives a dressed label another default @size and @tracking, to which its look applies again. */
void ww_label_resize (WwLabel *label, const WwScene *scene, float size, float tracking);

/* For a text that is no label, such as the title. The first gives @name its case and its lines, and
 * the caller frees that. The second changes the font, size, tracking, ink and halo. */
char *ww_label_class_dup_text (const WwScene *scene, WwLabelClass label_class, const char *name,
                               gboolean capitals);
void ww_lettering_take_look (WwLettering *lettering, const WwScene *scene,
                             WwLabelClass label_class);
/* The @face of the font that the whole map is lettered in. */
WwFont ww_scene_get_font (const WwScene *scene, WwFont face);
/* The colours in @style that most labels of a class have by default. */
WwTextRole ww_label_class_get_role (WwLabelClass label_class);

/* Warns of each font that @map names and that is not installed. */
void ww_map_warn_of_missing_fonts (const WwMap *map, WwJob *job);
