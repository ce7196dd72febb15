#include "export/common/ww-replacement.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "analyse/ww-holdings.h"
#include "base/ww-backup.h"
#include "base/ww-files.h"
#include "export/common/ww-receipt.h"
#include "formats/json/ww-input.h"
#include "formats/json/ww-json-merge.h"
#include "formats/wwmap/ww-wwmap.h"

typedef struct {
  char *path;
  WwOutput *output;
  WwReceipt receipt; /* the new one */
} Part;

struct WwReplacement {
  const WwExportRequest *request;
  GArray *parts;
  GPtrArray *obsolete;
  WwLoss loss;
};

static void
part_clear (gpointer data)
{
  Part *part = data;

  g_free (part->path);
  ww_output_free (part->output);
  ww_receipt_clear (&part->receipt);
}

WwReplacement *
ww_replacement_new (const WwExportRequest *request)
{
  g_return_val_if_fail (request != NULL, NULL);

  WwReplacement *replacement = g_new0 (WwReplacement, 1);

  replacement->request = request;
  replacement->parts = g_array_new (FALSE, FALSE, sizeof (Part));
  replacement->obsolete = g_ptr_array_new_with_free_func (g_free);
  g_array_set_clear_func (replacement->parts, part_clear);
  return replacement;
}

void
ww_replacement_free (WwReplacement *replacement)
{
  g_array_unref (replacement->parts);
  g_ptr_array_unref (replacement->obsolete);
  g_free (replacement);
}

WwOutput *
ww_replacement_open (WwReplacement *replacement, const char *path, GError **error)
{
  g_return_val_if_fail (replacement != NULL && path != NULL, NULL);

  Part part = { .output = ww_output_open (path, error),
                .receipt = { .format = replacement->request->exporter->choice.id,
                             .player = replacement->request->options->player } };

  if (part.output == NULL)
    return NULL;
  part.path = g_strdup (path);
  g_array_append_val (replacement->parts, part);
  return part.output;
}

gboolean
ww_replacement_write (WwReplacement *replacement, const char *path, GBytes *bytes, GError **error)
{
  WwOutput *output = ww_replacement_open (replacement, path, error);

  if (output != NULL)
    ww_output_write_bytes (output, bytes);
  return output != NULL;
}

void
ww_replacement_set_unmerged (WwReplacement *replacement, const char *origin, const char *text)
{
  g_return_if_fail (replacement != NULL && replacement->parts->len > 0);

  Part *part = &g_array_index (replacement->parts, Part, replacement->parts->len - 1);

  ww_set_text (&part->receipt.origin, origin);
  ww_set_text (&part->receipt.text, text);
}

void
ww_replacement_add_loss (WwReplacement *replacement, WwLoss loss)
{
  g_return_if_fail (replacement != NULL);

  replacement->loss = MAX (replacement->loss, loss);
}

void
ww_replacement_add_obsolete (WwReplacement *replacement, const char *path)
{
  g_return_if_fail (replacement != NULL && path != NULL);

  g_ptr_array_add (replacement->obsolete, g_strdup (path));
  ww_replacement_add_loss (replacement, WW_LOSS_FOREIGN);
}

/* Exporting again after a rename is ordinary. So a text that has gone counts as a loss only in a
 * .wwmap, or in a file that somebody else may have edited. */
static WwLoss
compare_as_maps (const WwReplacement *replacement, const WwJson *old, gboolean is_ours)
{
  g_autoptr (WwSnapshot) before = ww_wwmap_skim (old);

  if (before == NULL)
    return WW_LOSS_FOREIGN;
  if (ww_snapshot_holds_less (replacement->request->snapshot, before))
    return WW_LOSS_CONTENT;
  if ((!is_ours || replacement->request->options->format == WW_EXPORT_WWMAP) &&
      ww_snapshot_lacks_text (replacement->request->snapshot, before))
    return WW_LOSS_CONTENT;
  return WW_LOSS_VERSION;
}

static WwLoss
compare_as_json (GBytes *fresh, const WwJson *old)
{
  g_autoptr (WwJsonFile) file = ww_json_file_parse (fresh, NULL, NULL);

  if (file == NULL || !ww_json_is_object (old))
    return WW_LOSS_FOREIGN;

  WwJson root = ww_json_file_get_root (file);

  return ww_json_holds_less (&root, old) ? WW_LOSS_CONTENT : WW_LOSS_VERSION;
}

static WwLoss
compare_documents (const WwReplacement *replacement, const char *path, GBytes *fresh,
                   gboolean is_ours)
{
  WwExportFormat format = replacement->request->options->format;
  g_autoptr (GBytes) bytes = ww_input_read (path, NULL, NULL);
  g_autoptr (WwJsonFile) file = bytes != NULL ? ww_json_file_parse (bytes, NULL, NULL) : NULL;

  if (file == NULL)
    return WW_LOSS_FOREIGN;

  WwJson old = ww_json_file_get_root (file);

  if (format == WW_EXPORT_WWMAP || format == WW_EXPORT_JSON)
    return compare_as_maps (replacement, &old, is_ours);
  return compare_as_json (fresh, &old);
}

static WwLoss
judge (const WwReplacement *replacement, const Part *part, const WwReceipt *last)
{
  const WwExportOptions *options = replacement->request->options;
  const WwExporter *exporter = replacement->request->exporter;
  g_autoptr (GBytes) old = ww_path_map (part->path);
  g_autoptr (GBytes) fresh = old != NULL ? ww_output_map (part->output) : NULL;
  gboolean is_ours = ww_receipt_vouches_for (last, exporter->choice.id);

  if (!g_file_test (part->path, G_FILE_TEST_IS_REGULAR))
    return WW_LOSS_NONE;
  if (old == NULL || fresh == NULL)
    return WW_LOSS_FOREIGN;
  if (g_bytes_get_size (old) == 0 || g_bytes_equal (old, fresh) || (is_ours && last->player))
    return WW_LOSS_NONE;
  if (options->player)
    return WW_LOSS_SECRETS;
  if (exporter->traits & WW_EXPORT_IS_DOCUMENT)
    return compare_documents (replacement, part->path, fresh, is_ours);
  return is_ours ? WW_LOSS_NONE : WW_LOSS_FOREIGN;
}

static void
warn_of_loss (WwLoss loss, const char *name, const char *place, WwJob *job)
{
  switch (loss) {
  case WW_LOSS_SECRETS:
    ww_job_warn (job, NULL, _ ("“%s” is now a players’ copy. What it held is kept in “%s”"), name,
                 place);
    break;
  case WW_LOSS_CLASH:
    ww_job_warn (job, NULL,
                 _ ("Another program changed some of the same things in “%s”, and your changes "
                    "replace those. Its version is kept in “%s”"),
                 name, place);
    break;
  case WW_LOSS_CONTENT:
    ww_job_warn (
        job, NULL,
        _ ("Some of the earlier contents of “%s” are no longer in it. They are kept in “%s”"), name,
        place);
    break;
  default:
    ww_job_warn (job, NULL,
                 _ ("“%s” held something else, or had been changed by another program. Its earlier "
                    "contents are kept in “%s”"),
                 name, place);
  }
}

gboolean
ww_keep_from_loss (const char *path, const GPtrArray *files, WwLoss loss, gboolean is_repeat,
                   WwJob *job, GError **error)
{
  g_return_val_if_fail (path != NULL && files != NULL, FALSE);

  if (loss == WW_LOSS_NONE || files->len == 0)
    return TRUE;
  if (loss == WW_LOSS_VERSION) {
    g_free (ww_backup_keep (path, files, WW_BACKUP_PREVIOUS, NULL));
    return TRUE;
  }

  g_autofree char *name = g_filename_display_name (path);
  g_autofree char *backup =
      ww_backup_keep (path, files, is_repeat ? WW_BACKUP_REPEAT : WW_BACKUP_ORIGINAL, error);

  if (backup == NULL) {
    g_prefix_error (error, _ ("“%s” was left as it is, as no backup of it could be made. "), name);
    return FALSE;
  }

  g_autofree char *place = g_filename_display_name (backup);

  warn_of_loss (loss, name, place, job);
  return TRUE;
}

/* If one file is worth keeping, its companions are kept too, so that the backup opens. */
static gboolean
keep_old_files (WwReplacement *replacement, WwJob *job, GError **error)
{
  g_autoptr (GPtrArray) files = g_ptr_array_new ();
  gboolean is_repeat = replacement->obsolete->len == 0;

  g_ptr_array_extend (files, replacement->obsolete, NULL, NULL);
  for (guint i = 0; i < replacement->parts->len; i++) {
    const Part *part = &g_array_index (replacement->parts, Part, i);
    g_auto (WwReceipt) last = ww_receipt_read (part->path);

    ww_replacement_add_loss (replacement, judge (replacement, part, &last));
    if (g_file_test (part->path, G_FILE_TEST_IS_REGULAR)) {
      g_ptr_array_add (files, part->path);
      is_repeat &= last.intact && last.displaced;
    }
  }
  return ww_keep_from_loss (replacement->request->path, files, replacement->loss, is_repeat, job,
                            error);
}

/* A key file holds only UTF-8, so a path in another encoding is left out. */
static GStrv
list_companions (const WwReplacement *replacement, const Part *of)
{
  g_autoptr (GStrvBuilder) paths = g_strv_builder_new ();

  for (guint i = 0; i < replacement->parts->len; i++) {
    const Part *part = &g_array_index (replacement->parts, Part, i);
    g_autofree char *path = g_canonicalize_filename (part->path, NULL);

    if (part != of && g_utf8_validate (path, -1, NULL))
      g_strv_builder_add (paths, path);
  }
  return g_strv_builder_end (paths);
}

gboolean
ww_replacement_commit (WwReplacement *replacement, WwJob *job, GError **error)
{
  g_return_val_if_fail (replacement != NULL, FALSE);

  GArray *parts = replacement->parts;

  for (guint i = 0; i < parts->len; i++)
    if (!ww_output_check (g_array_index (parts, Part, i).output, error))
      return FALSE;
  if (!ww_job_advance (job, 1, N_ ("Writing"), error) || !keep_old_files (replacement, job, error))
    return FALSE;
  for (guint i = 0; i < parts->len; i++) {
    Part *part = &g_array_index (parts, Part, i);

    if (!ww_output_commit (part->output, error))
      return FALSE;
    part->receipt.displaced = replacement->loss > WW_LOSS_VERSION;
    if (parts->len > 1 && g_strcmp0 (part->path, replacement->request->path) == 0)
      part->receipt.companions = list_companions (replacement, part);
    ww_receipt_write (part->path, &part->receipt);
  }
  for (guint i = 0; i < replacement->obsolete->len; i++)
    g_unlink (replacement->obsolete->pdata[i]);
  return TRUE;
}
