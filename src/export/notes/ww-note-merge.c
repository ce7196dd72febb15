#include "export/notes/ww-note-merge.h"

#define FENCE "---"
#define BEGIN "%% worldwright:begin %%"
#define END "%% worldwright:end %%"
#define FINGERPRINT_LENGTH 10

/* A note as its lines, of which none has a line end. */
typedef struct {
  GPtrArray *properties; /* each with the lines that belong to it */
  GString *before, *after;
  GPtrArray *block;
} Parts;

static void
parts_clear (Parts *parts)
{
  g_ptr_array_unref (parts->properties);
  g_ptr_array_unref (parts->block);
  g_string_free (parts->before, TRUE);
  g_string_free (parts->after, TRUE);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Parts, parts_clear)

static GStrv
split_lines (const char *text)
{
  GStrv lines = g_strsplit (text != NULL ? text : "", "\n", -1);

  for (char **line = lines; *line != NULL; line++)
    if (g_str_has_suffix (*line, "\r"))
      (*line)[strlen (*line) - 1] = '\0';
  return lines;
}

static void
add_property_line (GPtrArray *properties, const char *line)
{
  if (properties->len > 0 && (*line == '\0' || strchr (" \t-", *line) != NULL)) {
    g_autofree char *start = properties->pdata[properties->len - 1];

    properties->pdata[properties->len - 1] = g_strconcat (start, "\n", line, NULL);
  } else if (*line != '\0') {
    g_ptr_array_add (properties, g_strdup (line));
  }
}

static char **
find_line (char **lines, const char *wanted)
{
  while (*lines != NULL && !g_str_equal (*lines, wanted))
    lines++;
  return *lines != NULL ? lines : NULL;
}

/* If one comment has been deleted, the block goes from the start of the note, or to its end. */
static Parts
split_note (const char *note)
{
  g_auto (GStrv) lines =
      split_lines (note != NULL && g_str_has_prefix (note, "\xef\xbb\xbf") ? note + 3 : note);
  Parts parts = { g_ptr_array_new_with_free_func (g_free), g_string_new (NULL), g_string_new (NULL),
                  g_ptr_array_new_with_free_func (g_free) };
  char **fence = g_strcmp0 (lines[0], FENCE) == 0 ? find_line (lines + 1, FENCE) : NULL,
       **body = fence != NULL ? fence + 1 : lines, **begin = find_line (body, BEGIN),
       **end = find_line (begin != NULL ? begin : body, END);

  for (char **line = lines + 1; fence != NULL && line < fence; line++)
    add_property_line (parts.properties, *line);
  for (char **line = body; *line != NULL; line++) {
    if (begin != NULL && line < begin)
      g_string_append_printf (parts.before, "%s\n", *line);
    else if (end != NULL ? line > end : begin == NULL)
      g_string_append_printf (parts.after, line[1] != NULL ? "%s\n" : "%s", *line);
    else if (line != begin && line != end)
      g_ptr_array_add (parts.block, g_strdup (*line));
  }
  return parts;
}

static Parts
split_text (const WwNoteText *text)
{
  g_autofree char *note = text != NULL ? g_strconcat (FENCE "\n", text->properties,
                                                      FENCE "\n" BEGIN "\n", text->block, END, NULL)
                                       : NULL;

  return split_note (note);
}

/* Obsidian writes all properties again in its own way when one is edited, so their quotes, brackets
 * and line breaks do not count. */
static char *
fingerprint (const char *text, gboolean is_property)
{
  g_autoptr (GString) bare = g_string_new (NULL);

  for (const char *c = text; *c != '\0'; c++)
    if (!is_property || strchr (" \t\n\"'[],-\\", *c) == NULL)
      g_string_append_c (bare, *c);

  char *sum = g_compute_checksum_for_string (G_CHECKSUM_SHA1, bare->str, -1);

  sum[FINGERPRINT_LENGTH] = '\0';
  return sum;
}

static void
add_fingerprints (GString *all, const GPtrArray *texts, gboolean are_properties)
{
  for (guint i = 0; i < texts->len; i++) {
    g_autofree char *sum = fingerprint (texts->pdata[i], are_properties);

    if (*(const char *) texts->pdata[i] != '\0')
      g_string_append_printf (all, all->len > 0 ? " %s" : "%s", sum);
  }
}

char *
ww_note_text_fingerprint (const WwNoteText *text)
{
  g_auto (Parts) parts = split_text (text);
  GString *all = g_string_new (NULL);

  add_fingerprints (all, parts.properties, TRUE);
  add_fingerprints (all, parts.block, FALSE);
  return g_string_free (all, FALSE);
}

static gboolean
is_ours (GHashTable *ours, const char *text, gboolean is_property)
{
  g_autofree char *sum = fingerprint (text, is_property);

  return g_hash_table_contains (ours, sum);
}

static gboolean
have_same_key (gconstpointer a, gconstpointer b)
{
  return strncmp (a, b, strcspn (a, ":") + 1) == 0;
}

/* Where the user has changed a property of ours, their value stays. */
static void
merge_properties (GString *out, const Parts *old, const Parts *fresh, GHashTable *ours)
{
  g_autoptr (GPtrArray) theirs = g_ptr_array_new ();
  g_autoptr (GString) lines = g_string_new (NULL);

  for (guint i = 0; i < old->properties->len; i++)
    if (!is_ours (ours, old->properties->pdata[i], TRUE))
      g_ptr_array_add (theirs, old->properties->pdata[i]);
  for (guint i = 0; i < fresh->properties->len; i++)
    if (!g_ptr_array_find_with_equal_func (theirs, fresh->properties->pdata[i], have_same_key,
                                           NULL))
      g_string_append_printf (lines, "%s\n", (const char *) fresh->properties->pdata[i]);
  for (guint i = 0; i < theirs->len; i++)
    g_string_append_printf (lines, "%s\n", (const char *) theirs->pdata[i]);
  if (lines->len > 0)
    g_string_append_printf (out, FENCE "\n%s" FENCE "\n", lines->str);
}

/* The user's lines keep the blank ones between them. A fence of code is theirs if it stands next to
 * one of those. */
static void
rescue_lines (GString *out, const GPtrArray *block, GHashTable *ours)
{
  gboolean has_gap = TRUE, was_theirs = FALSE;

  for (guint i = 0; i < block->len; i++) {
    const char *line = block->pdata[i];
    gboolean is_fence = g_str_equal (line, "```"),
             is_theirs = *line != '\0' && !is_ours (ours, line, FALSE);

    if (is_fence && !is_theirs)
      is_theirs =
          was_theirs || (i + 1 < block->len && *(const char *) block->pdata[i + 1] != '\0' &&
                         !is_ours (ours, block->pdata[i + 1], FALSE));
    if (is_theirs)
      g_string_append_printf (out, has_gap ? "\n%s\n" : "%s\n", line);
    has_gap = !is_theirs;
    was_theirs = is_theirs && !g_str_has_prefix (line, "marker:");
  }
}

char *
ww_note_merge (const char *old, const char *fingerprints, const WwNoteText *fresh)
{
  g_auto (Parts) before = split_note (old), after = split_text (fresh);
  g_autofree char *now = ww_note_text_fingerprint (fresh),
                  *both = g_strjoin (" ", now, fingerprints, NULL);
  g_auto (GStrv) sums = g_strsplit (both, " ", -1);
  g_autoptr (GHashTable) ours = g_hash_table_new (g_str_hash, g_str_equal);
  GString *out = g_string_new (NULL);

  for (char **sum = sums; *sum != NULL; sum++)
    g_hash_table_add (ours, *sum);
  merge_properties (out, &before, &after, ours);
  g_string_append (out, before.before->str);
  if (fresh != NULL)
    g_string_append_printf (out, "%s\n%s%s\n", BEGIN, fresh->block, END);
  rescue_lines (out, before.block, ours);
  g_string_append (out, before.after->str);
  return g_string_free (out, out->str[strspn (out->str, " \n")] == '\0');
}

void
ww_note_text_clear (WwNoteText *text)
{
  g_clear_pointer (&text->properties, g_free);
  g_clear_pointer (&text->block, g_free);
}
