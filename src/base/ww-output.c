/* GLib's own ways do not serve: g_file_replace() moves a partial file into place when a write
 * fails, and g_file_set_contents() cannot stream and replaces a link with a plain file. */
#include "base/ww-output.h"

#include "base/ww-error.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <sys/stat.h>
#include <unistd.h>

#define MAX_LINKS 40
#define TEMPORARY_PREFIX ".worldwright-"
#define OPEN_FILES "/proc/self/fd"

struct WwOutput {
  char *path;      /* as the user gave it, for messages */
  char *target;    /* with links followed */
  char *temporary; /* NULL while it has no name, and when writing straight to a device or a pipe */
  gboolean nameless;
  int fd;
  int failure; /* an errno */
};

/* Unlike realpath(), this also follows a link to a file that does not exist yet. */
static char *
follow_links (const char *path)
{
  char *current = g_strdup (path);

  for (int i = 0; i < MAX_LINKS; i++) {
    g_autofree char *link = g_file_read_link (current, NULL);
    g_autofree char *folder = g_path_get_dirname (current);

    if (link == NULL)
      break;
    g_free (current);
    current = g_path_is_absolute (link) ? g_strdup (link) : g_build_filename (folder, link, NULL);
  }
  return current;
}

static void
check (WwOutput *output, int result)
{
  if (result < 0 && output->failure == 0)
    output->failure = errno;
}

gboolean
ww_output_check (const WwOutput *output, GError **error)
{
  if (output->failure == 0)
    return TRUE;

  g_autofree char *name = g_filename_display_name (output->path);

  g_set_error (error, G_IO_ERROR, g_io_error_from_errno (output->failure),
               _ ("Could not write “%s”: %s"), name, g_strerror (output->failure));
  return FALSE;
}

/* A file with no name yet leaves nothing behind even if the program is killed. */
static gboolean
open_nameless (WwOutput *output, const char *folder)
{
#ifdef O_TMPFILE
  if (g_file_test (OPEN_FILES, G_FILE_TEST_IS_DIR))
    output->fd = g_open (folder, O_TMPFILE | O_RDWR | O_CLOEXEC, 0666);
#endif
  return output->nameless = output->fd >= 0;
}

static void
give_name (WwOutput *output)
{
  g_autofree char *folder = g_path_get_dirname (output->target), *unique = g_uuid_string_random ();
  g_autofree char *self = g_strdup_printf (OPEN_FILES "/%d", output->fd),
                  *name = g_strconcat (folder, "/" TEMPORARY_PREFIX, unique, NULL);

  check (output, linkat (AT_FDCWD, self, AT_FDCWD, name, AT_SYMLINK_FOLLOW));
  if (output->failure == 0)
    output->temporary = g_steal_pointer (&name);
}

static void
open_temporary (WwOutput *output, const struct stat *existing)
{
  g_autofree char *folder = g_path_get_dirname (output->target);
  g_autofree char *name = g_build_filename (folder, TEMPORARY_PREFIX "XXXXXX", NULL);

  /* Renaming would get round a file's write protection. */
  if (existing != NULL)
    check (output, g_access (output->target, W_OK));
  if (output->failure != 0)
    return;

  if (!open_nameless (output, folder)) {
    output->fd = g_mkstemp_full (name, O_RDWR | O_CLOEXEC, 0666);
    check (output, output->fd);
    if (output->fd < 0)
      return;
    output->temporary = g_steal_pointer (&name);
  }
  /* Some file systems have no permissions, which is no reason to fail. */
  if (existing != NULL)
    (void) fchmod (output->fd, existing->st_mode & 07777);
}

WwOutput *
ww_output_open (const char *path, GError **error)
{
  g_autoptr (WwOutput) output = g_new0 (WwOutput, 1);
  struct stat status;
  gboolean exists = stat (path, &status) == 0;

  output->path = g_strdup (path);
  output->target = follow_links (path);
  output->fd = -1;
  if (exists && !S_ISREG (status.st_mode)) {
    output->fd = g_open (path, O_WRONLY | O_CLOEXEC, 0);
    check (output, output->fd);
  } else {
    open_temporary (output, exists ? &status : NULL);
  }
  return ww_output_check (output, error) ? g_steal_pointer (&output) : NULL;
}

void
ww_output_write (WwOutput *output, gconstpointer bytes, gsize size)
{
  for (gsize done = 0; done < size && output->failure == 0;) {
    gssize written = write (output->fd, (const char *) bytes + done, size - done);

    if (written >= 0)
      done += written;
    else if (errno != EINTR)
      output->failure = errno;
  }
}

void
ww_output_write_bytes (WwOutput *output, GBytes *bytes)
{
  ww_output_write (output, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
}

GBytes *
ww_output_map (const WwOutput *output)
{
  g_return_val_if_fail (output != NULL && output->fd >= 0, NULL);

  if (output->temporary == NULL && !output->nameless)
    return NULL;

  g_autoptr (GMappedFile) file = g_mapped_file_new_from_fd (output->fd, FALSE, NULL);

  return file != NULL ? g_mapped_file_get_bytes (file) : NULL;
}

/* Makes the rename itself survive a power cut, where the file system can. */
static void
sync_folder (const char *file)
{
  g_autofree char *folder = g_path_get_dirname (file);
  int fd = g_open (folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC, 0);

  if (fd >= 0) {
    g_fsync (fd);
    close (fd);
  }
}

gboolean
ww_output_commit (WwOutput *output, GError **error)
{
  if (output->temporary != NULL || output->nameless)
    check (output, g_fsync (output->fd));
  if (output->nameless && output->failure == 0)
    give_name (output);
  check (output, close (g_steal_fd (&output->fd)));

  if (output->temporary != NULL && output->failure == 0) {
    check (output, g_rename (output->temporary, output->target));
    if (output->failure == 0) {
      g_clear_pointer (&output->temporary, g_free);
      sync_folder (output->target);
    }
  }
  return ww_output_check (output, error);
}

void
ww_output_free (WwOutput *output)
{
  if (output->fd >= 0)
    close (output->fd);
  if (output->temporary != NULL)
    g_unlink (output->temporary);
  g_free (output->temporary);
  g_free (output->target);
  g_free (output->path);
  g_free (output);
}

gboolean
ww_write_file (const char *path, gconstpointer data, gsize size, GError **error)
{
  g_return_val_if_fail (path != NULL && data != NULL, FALSE);

  g_autoptr (WwOutput) output = ww_output_open (path, error);

  if (output == NULL)
    return FALSE;
  ww_output_write (output, data, size);
  return ww_output_commit (output, error);
}

gboolean
ww_make_folder (const char *path, GError **error)
{
  g_return_val_if_fail (path != NULL, FALSE);

  if (g_mkdir_with_parents (path, 0777) == 0)
    return TRUE;

  const char *reason = g_strerror (errno);
  g_autofree char *name = g_filename_display_name (path);

  return ww_fail (error, WW_ERROR_FAILED, _ ("Could not write “%s”: %s"), name, reason);
}
