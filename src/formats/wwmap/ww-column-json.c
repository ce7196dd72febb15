#include "formats/wwmap/ww-column-json.h"

#include <glib/gi18n.h>

#define MAX_NAMES 127

typedef enum {
  I8,
  I16,
  I32,
  F32
} Packing;

static const struct {
  WwChoice choice;
  gsize size;
} packings[] = {
  [I8] = { { "i8", NULL }, 1 },
  [I16] = { { "i16", NULL }, 2 },
  [I32] = { { "i32", NULL }, 4 },
  [F32] = { { "f32", NULL }, 4 },
};

static const WwChoices packing_choices = WW_CHOICES (packings);

typedef union {
  float real;
  guint32 bits;
} Word;

static double
unpack (Packing packing, const guint8 *bytes)
{
  if (packing == I8)
    return (gint8) bytes[0];
  if (packing == I16)
    return (gint16) (bytes[0] | bytes[1] << 8);

  Word word = { .bits = bytes[0] | bytes[1] << 8 | bytes[2] << 16 | (guint32) bytes[3] << 24 };

  return packing == F32 ? (double) word.real : (gint32) word.bits;
}

/* Little-endian. With a @size that the compiler knows, the inner loop vanishes. */
static inline void
pack_words (gconstpointer values, int count, gsize size, guint8 *bytes)
{
  for (gsize i = 0; i < (gsize) count; i++) {
    guint32 bits;

    memcpy (&bits, (const guint32 *) values + i, sizeof bits);
    bits = GUINT32_TO_LE (bits);
    memcpy (bytes + i * size, &bits, size);
  }
}

int
ww_column_count (const WwJson *json, int limit)
{
  if (!ww_json_is_object (json))
    return ww_json_array (json, WW_REQUIRED, limit);

  Packing packing = ww_json_choice (WW_AT (json, "type"), WW_REQUIRED, &packing_choices, I8);
  const char *data = ww_json_text (WW_AT (json, "data"), WW_REQUIRED);
  gsize count = data != NULL ? strcspn (data, "=") * 3 / 4 / packings[packing].size : 0;

  if (count > (gsize) limit)
    ww_json_exceed (json, (int) count, limit);
  return ww_json_has_failed (json) ? 0 : (int) count;
}

static void
read_plain (const WwColumnInfo *info, const WwJson *json, gpointer values, int count)
{
  WwNeed need =
      info->min == WW_NONE && info->storage != WW_STORAGE_FLOAT ? WW_OPTIONAL : WW_REQUIRED;

  for (int i = 0; i < count && !ww_json_has_failed (json); i++) {
    WwJson value = ww_json_element (json, i);

    if (info->storage == WW_STORAGE_CLASS)
      ww_storage_set (info->storage, values, i,
                      ww_json_choice (&value, need, info->choices, (int) info->initial));
    else if (info->storage == WW_STORAGE_INT)
      ww_storage_set (
          info->storage, values, i,
          ww_json_int (&value, need, (int) info->min, (int) info->max, (int) info->initial));
    else
      ww_storage_set (info->storage, values, i,
                      ww_json_number (&value, need, info->min, info->max, info->initial));
  }
}

static void
read_packed (const WwColumnInfo *info, const WwJson *json, gpointer values, int count)
{
  Packing packing = ww_json_choice (WW_AT (json, "type"), WW_REQUIRED, &packing_choices, I8);
  WwJson names = ww_json_member (json, "names");
  int n_names = info->choices != NULL ? ww_json_array (&names, WW_REQUIRED, MAX_NAMES) : 0,
      classes[MAX_NAMES];
  gsize size = 0;
  g_autofree guint8 *bytes =
      g_base64_decode (ww_json_text (WW_AT (json, "data"), WW_REQUIRED), &size);

  for (int i = 0; i < n_names; i++)
    classes[i] = ww_json_choice (WW_NTH (&names, i), WW_REQUIRED, info->choices, 0);
  if (size != count * packings[packing].size) {
    ww_json_complain (json, WW_REQUIRED, _ ("the data is damaged"));
    return;
  }

  for (int i = 0; i < count; i++) {
    double value = unpack (packing, bytes + i * packings[packing].size);
    gboolean valid =
        value >= info->min && value <= (info->choices != NULL ? n_names - 1 : info->max);

    if (!valid || (info->storage != WW_STORAGE_FLOAT && value != (int) value)) {
      ww_json_complain (WW_NTH (json, i), WW_REQUIRED, _ ("%g is not a possible value"), value);
      return;
    }
    ww_storage_set (info->storage, values, i,
                    info->choices != NULL && value >= 0 ? classes[(int) value] : value);
  }
}

void
ww_column_read (const WwColumnInfo *info, const WwJson *json, gpointer values, int count)
{
  int found = ww_column_count (json, WW_MAX_CELLS);

  if (found != count)
    ww_json_complain (json, WW_REQUIRED, _ ("expected %'d values, but found %'d"), count, found);
  if (ww_json_has_failed (json) || count == 0)
    return;
  if (ww_json_is_array (json))
    read_plain (info, json, values, count);
  else
    read_packed (info, json, values, count);
}

static void
write_plain (const WwColumnInfo *info, gconstpointer values, int count, WwJsonWriter *writer)
{
  ww_json_begin_array (writer, WW_JSON_INLINE);
  for (int i = 0; i < count; i++) {
    double value = ww_storage_get (info->storage, values, i);

    if (info->storage == WW_STORAGE_FLOAT)
      ww_json_write_float (writer, (float) value);
    else if (info->storage == WW_STORAGE_CLASS && value != WW_NONE)
      ww_json_write_text (writer, ww_choices_id (info->choices, (int) value));
    else
      ww_json_write_id (writer, (int) value);
  }
  ww_json_end (writer);
}

static Packing
narrowest_packing (const WwColumnInfo *info, gconstpointer values, int count)
{
  int largest = 0;

  if (info->storage != WW_STORAGE_INT)
    return info->storage == WW_STORAGE_FLOAT ? F32 : I8;
  for (int i = 0; i < count; i++)
    largest = MAX (largest, ((const int *) values)[i]);
  if (largest <= G_MAXINT8)
    return I8;
  if (largest <= G_MAXINT16)
    return I16;
  return I32;
}

/* The class that the names of a packed column leave out, or G_MAXINT. Only a map that has a moor
 * names that biome, so the terrain of an older file is saved again as it was. */
static int
find_unnamed_class (const WwColumnInfo *info, gconstpointer values, int count)
{
  if (info->choices != &ww_biome_choices ||
      (count > 0 && memchr (values, WW_BIOME_MOOR, count) != NULL))
    return G_MAXINT;
  return WW_BIOME_MOOR;
}

void
ww_column_write (const WwColumnInfo *info, gconstpointer values, int count, gboolean packed,
                 WwJsonWriter *writer)
{
  if (!packed) {
    write_plain (info, values, count, writer);
    return;
  }

  Packing packing = narrowest_packing (info, values, count);
  g_autofree guint8 *bytes = g_malloc_n (count, packings[packing].size);
  int unnamed = find_unnamed_class (info, values, count);
  const guint8 *classes = values;

  if (info->storage == WW_STORAGE_CLASS)
    for (int i = 0; i < count; i++)
      bytes[i] = classes[i] - (classes[i] > unnamed && classes[i] != WW_UNPAINTED);
  else if (packing == I8)
    pack_words (values, count, 1, bytes);
  else if (packing == I16)
    pack_words (values, count, 2, bytes);
  else
    pack_words (values, count, 4, bytes);

  ww_json_begin_object (writer, WW_JSON_INLINE);
  ww_json_write_text (ww_json_write_key (writer, "type"), packings[packing].choice.id);
  if (info->choices != NULL) {
    ww_json_begin_array (ww_json_write_key (writer, "names"), WW_JSON_INLINE);
    for (int i = 0; i < info->choices->count; i++)
      if (i != unnamed)
        ww_json_write_text (writer, ww_choices_id (info->choices, i));
    ww_json_end (writer);
  }
  ww_json_write_base64 (ww_json_write_key (writer, "data"), bytes, count * packings[packing].size);
  ww_json_end (writer);
}
