#include "cli/ww-cli.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <stdio.h>
#include <unistd.h>

#include "base/ww-error.h"
#include "base/ww-parallel.h"
#include "base/ww-parse.h"

#define MAX_OPTIONS 64
#define FURTHEST 1e6 /* map units */

typedef struct {
  const WwSchema *schema;
  const WwField *field;
  char *description;
  char *value;
  gboolean given; /* for a switch */
} Option;

struct WwCli {
  const WwCliCommand *command;
  GStrv words;
  GOptionEntry entries[MAX_OPTIONS + 1];
  Option options[MAX_OPTIONS];
  int n_options;
  WwJob *job;
  GStrv cells; /* the labels that --cell gave, or NULL */
  gboolean progress_shown;
  WwExit status;
};

static Option *
add_option (WwCli *cli, const char *name, const char *placeholder, char *description)
{
  g_assert (cli->n_options < MAX_OPTIONS);

  Option *option = &cli->options[cli->n_options];

  option->description = description;
  /* As file names, values are passed on as they are, and not converted from the locale's encoding:
   * a seed is then the same seed under LC_ALL=C. */
  cli->entries[cli->n_options++] = (GOptionEntry){
    .long_name = name,
    .short_name = g_str_equal (name, "output") ? 'o' : 0,
    .arg = placeholder != NULL ? G_OPTION_ARG_FILENAME : G_OPTION_ARG_NONE,
    .arg_data = placeholder != NULL ? (gpointer) &option->value : &option->given,
    .description = description,
    .arg_description = placeholder,
  };
  return option;
}

void
ww_cli_add (WwCli *cli, const char *name, const char *placeholder, const char *description)
{
  add_option (cli, name, placeholder, g_strdup (_ (description)));
}

void
ww_cli_add_choice (WwCli *cli, const char *name, const WwChoices *choices, const char *description)
{
  g_autofree char *ids = ww_choices_join (choices);

  add_option (cli, name, "NAME", g_strdup_printf ("%s: %s", _ (description), ids));
}

void
ww_cli_add_field (WwCli *cli, const char *name, const WwSchema *schema, const char *key)
{
  static const char *const placeholders[] = {
    [WW_FIELD_BOOL] = "true|false", [WW_FIELD_INT] = "N",         [WW_FIELD_REAL] = "X",
    [WW_FIELD_CHOICE] = "NAME",     [WW_FIELD_FLAGS] = "A,B,...", [WW_FIELD_COLOR] = "#RRGGBB",
    [WW_FIELD_TEXT] = "TEXT"
  };
  const WwField *field = ww_schema_find (schema, key);
  g_autoptr (WwRecord) defaults = ww_record_new (schema);
  g_autofree char *initial = ww_field_format (field, defaults);
  g_autofree char *ids = field->choices != NULL ? ww_choices_join (field->choices) : NULL;
  char *description;

  if (ids != NULL)
    description = g_strdup_printf ("%s: %s", _ (field->label), ids);
  else if (field->initial < field->min)
    description =
        g_strdup_printf (_ ("%s, %.10g to %.10g"), _ (field->label), field->min, field->max);
  else if (field->min < field->max)
    description = g_strdup_printf (_ ("%s, %.10g to %.10g (default %s)"), _ (field->label),
                                   field->min, field->max, initial);
  else
    description = g_strdup (_ (field->label));

  Option *option = add_option (cli, name, placeholders[field->type], description);

  option->schema = schema;
  option->field = field;
}

void
ww_cli_add_cells (WwCli *cli, const char *description)
{
  ww_cli_add (cli, "cell", "LABEL", description);
  cli->entries[cli->n_options - 1].arg = G_OPTION_ARG_FILENAME_ARRAY;
  cli->entries[cli->n_options - 1].arg_data = (gpointer) &cli->cells;
}

gboolean
ww_cli_parse (WwCli *cli, int n_arguments, GError **error)
{
  g_autoptr (GOptionContext) context = g_option_context_new (cli->command->arguments);
  int threads = 0;

  ww_cli_add (cli, "map", "ID-OR-NAME", N_ ("Work on this map only"));
  ww_cli_add (cli, "threads", "N", N_ ("Use this many threads"));
  g_option_context_set_summary (context, _ (cli->command->choice.label));
  g_option_context_add_main_entries (context, cli->entries, NULL);
  if (!g_option_context_parse_strv (context, &cli->words, error) ||
      !ww_cli_get_count (cli, "threads", WW_MAX_THREADS, &threads, error))
    return FALSE;
  ww_parallel_set_threads (threads);

  /* GLib leaves "--" in when what follows it looks like an option. */
  for (guint i = 1, count = g_strv_length (cli->words); i < count; i++) {
    if (g_str_equal (cli->words[i], "--")) {
      g_free (cli->words[i]);
      memmove (cli->words + i, cli->words + i + 1, (count - i) * sizeof (char *));
      break;
    }
  }
  int given = (int) g_strv_length (cli->words) - 1;

  if (n_arguments == WW_ONE_OR_NONE ? given > 1 : given != n_arguments)
    return ww_fail (error, WW_ERROR_USAGE, _ ("Usage: %s %s"), g_get_prgname (),
                    cli->command->arguments);
  return TRUE;
}

const char *
ww_cli_get_argument (const WwCli *cli, int index)
{
  return cli->words[1 + index];
}

const char *
ww_cli_get (const WwCli *cli, const char *name)
{
  for (int i = 0; i < cli->n_options; i++)
    if (g_str_equal (cli->entries[i].long_name, name))
      return cli->options[i].given ? "" : cli->options[i].value;
  return NULL;
}

const char *
ww_cli_require (const WwCli *cli, const char *name, GError **error)
{
  const char *value = ww_cli_get (cli, name);

  if (value == NULL)
    g_set_error (error, WW_ERROR, WW_ERROR_USAGE, _ ("--%s is needed"), name);
  return value;
}

gboolean
ww_cli_blame (const char *name, GError **error)
{
  g_prefix_error (error, "--%s: ", name);
  return FALSE;
}

gboolean
ww_cli_has_cells (const WwCli *cli)
{
  return cli->cells != NULL;
}

GArray *
ww_cli_get_cells (const WwCli *cli, const WwGrid *grid, GError **error)
{
  g_autoptr (GArray) numbers = g_array_new (FALSE, FALSE, sizeof (int));
  WwGridCell cell;

  for (int i = 0; cli->cells != NULL && cli->cells[i] != NULL; i++) {
    g_autofree char *label = g_strstrip (g_utf8_make_valid (cli->cells[i], -1));

    if (!ww_grid_find_label (grid, label, &cell)) {
      g_set_error (error, WW_ERROR, WW_ERROR_USAGE, _ ("--cell: the grid has no cell “%s”"), label);
      return NULL;
    }
    g_array_append_val (numbers, cell.number);
  }
  return g_steal_pointer (&numbers);
}

gboolean
ww_cli_get_number (const WwCli *cli, const char *name, double min, double max, double *value,
                   GError **error)
{
  const char *text = ww_cli_get (cli, name);

  return text == NULL ||
         ww_field_parse (&(WwField){ .type = WW_FIELD_REAL, .min = min, .max = max }, value, text,
                         error) ||
         ww_cli_blame (name, error);
}

gboolean
ww_cli_get_count (const WwCli *cli, const char *name, int max, int *value, GError **error)
{
  const char *text = ww_cli_get (cli, name);
  double number;

  if (text == NULL)
    return TRUE;
  if (!ww_parse_number (text, (WwNumberRange){ .min = 1, .max = max, .whole = TRUE }, &number,
                        error) ||
      !ww_field_check_number (&(WwField){ .type = WW_FIELD_REAL, .min = 1, .max = max }, number,
                              error))
    return ww_cli_blame (name, error);
  *value = (int) number;
  return TRUE;
}

gboolean
ww_cli_get_choice (const WwCli *cli, const char *name, const WwChoices *choices, int *value,
                   GError **error)
{
  const char *text = ww_cli_get (cli, name);

  return text == NULL ||
         ww_field_parse (&(WwField){ .type = WW_FIELD_CHOICE, .choices = choices }, value, text,
                         error) ||
         ww_cli_blame (name, error);
}

/* Splits @text, which may be invalid UTF-8, wherever @pattern matches. */
static GStrv
split (const char *pattern, const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);

  return g_regex_split_simple (pattern, valid, 0, 0);
}

static gboolean
parse_coordinate (const char *text, float *coordinate)
{
  double value;

  if (!ww_parse_number (text, (WwNumberRange){ .min = -FURTHEST, .max = FURTHEST }, &value, NULL) ||
      fabs (value) > FURTHEST)
    return FALSE;
  *coordinate = (float) value;
  return TRUE;
}

gboolean
ww_cli_get_points (const WwCli *cli, const char *name, GArray *points, GError **error)
{
  const char *text = ww_cli_require (cli, name, error);
  /* Spaces lie between points, unless they are beside a comma. */
  g_auto (GStrv) pairs = text != NULL ? split ("(?<![,\\s])\\s++(?!,)", text) : NULL;
  guint before = points->len;

  for (int i = 0; pairs != NULL && pairs[i] != NULL; i++) {
    g_auto (GStrv) numbers = g_strsplit (pairs[i], ",", -1);
    WwPoint point;

    if (*pairs[i] == '\0')
      continue;
    if (g_strv_length (numbers) != 2 || !parse_coordinate (numbers[0], &point.x) ||
        !parse_coordinate (numbers[1], &point.y))
      return ww_fail (error, WW_ERROR_USAGE,
                      _ ("--%s: “%s” is not a point of the form X,Y, such as 600,400 or 12.5,80"),
                      name, pairs[i]);
    g_array_append_val (points, point);
  }
  return text != NULL && (points->len > before ||
                          ww_fail (error, WW_ERROR_USAGE, _ ("--%s: no point was given"), name));
}

gboolean
ww_cli_get_few_points (const WwCli *cli, const char *name, WwPoint *points, guint count,
                       GError **error)
{
  g_autoptr (GArray) given = g_array_new (FALSE, FALSE, sizeof (WwPoint));

  if (ww_cli_get (cli, name) == NULL)
    return TRUE;
  if (!ww_cli_get_points (cli, name, given, error))
    return FALSE;
  if (given->len != count)
    return ww_fail (error, WW_ERROR_USAGE,
                    ngettext ("--%s: expected %u point", "--%s: expected %u points", count), name,
                    count);
  memcpy (points, given->data, count * sizeof *points);
  return TRUE;
}

gboolean
ww_cli_get_size (const WwCli *cli, gpointer record, const char *width, const char *height,
                 GError **error)
{
  const WwSchema *schema = ((const WwRecord *) record)->schema;
  const char *size = ww_cli_get (cli, "size");
  g_auto (GStrv) sides = size != NULL ? split ("[xX×*]", size) : NULL;

  if (size == NULL)
    return TRUE;
  if (g_strv_length (sides) != 2)
    return ww_fail (error, WW_ERROR_USAGE,
                    _ ("--size: “%s” is not of the form WxH, such as 1600x1000"), size);
  if (ww_field_parse (ww_schema_find (schema, width), record, sides[0], error) &&
      ww_field_parse (ww_schema_find (schema, height), record, sides[1], error))
    return TRUE;
  return ww_cli_blame ("size", error);
}

gboolean
ww_cli_get_area (const WwCli *cli, gboolean *given, WwRect *area, GError **error)
{
  WwPoint corners[2] = { 0 };

  if (!ww_cli_get_few_points (cli, "area", corners, 2, error))
    return FALSE;
  *given = ww_cli_get (cli, "area") != NULL;
  *area = ww_rect_include (ww_rect_around (corners[0], 0), corners[1]);
  return TRUE;
}

gboolean
ww_cli_apply_fields (const WwCli *cli, gpointer record, GError **error)
{
  for (int i = 0; i < cli->n_options; i++) {
    const Option *option = &cli->options[i];

    if (option->schema == ((WwRecord *) record)->schema && option->value != NULL &&
        !ww_field_parse (option->field, record, option->value, error))
      return ww_cli_blame (cli->entries[i].long_name, error);
  }
  return TRUE;
}

WwJob *
ww_cli_get_job (const WwCli *cli)
{
  return cli->job;
}

void
ww_cli_set_status (WwCli *cli, WwExit status)
{
  cli->status = status;
}

static void
clear_progress (WwCli *cli)
{
  if (cli->progress_shown)
    g_printerr ("\r\033[K");
  cli->progress_shown = FALSE;
}

static void
show_progress (double fraction, const char *step, gpointer data)
{
  WwCli *cli = data;

  g_printerr ("\r\033[K%3.0f%% %s\r", 100 * fraction, _ (step));
  cli->progress_shown = TRUE;
}

void
ww_cli_print (const char *text, gsize length, gpointer cli)
{
  clear_progress (cli);
  /* A failure sticks to the stream, and is reported at the end. */
  (void) fwrite (text, 1, length, stdout);
}

static void
report (const char *format, const char *message)
{
  g_autofree char *printable = ww_text_printable (message);

  g_printerr (format, printable);
}

WwExit
ww_cli_run (const WwCliCommand *command, char **words)
{
  WwCli cli = { .command = command, .words = g_strdupv (words) };
  g_autoptr (WwJob) job = ww_job_new (NULL, isatty (STDERR_FILENO) ? show_progress : NULL, &cli);
  g_autoptr (GError) error = NULL;
  g_auto (GStrv) warnings = NULL;

  cli.job = job;
  if (command->run (&cli, &error) && (fflush (stdout) != 0 || ferror (stdout)))
    g_set_error (&error, WW_ERROR, WW_ERROR_FAILED, _ ("Could not write the output: %s"),
                 g_strerror (errno));

  clear_progress (&cli);
  warnings = ww_job_list_warnings (job);
  for (int i = 0; warnings[i] != NULL; i++)
    report (_ ("Warning: %s\n"), warnings[i]);
  if (error != NULL) {
    report ("%s\n", error->message);
    cli.status =
        error->domain == G_OPTION_ERROR || g_error_matches (error, WW_ERROR, WW_ERROR_USAGE)
            ? WW_EXIT_USAGE
            : WW_EXIT_FAILED;
  }

  for (int i = 0; i < cli.n_options; i++) {
    g_free (cli.options[i].description);
    g_free (cli.options[i].value);
  }
  g_strfreev (cli.cells);
  g_strfreev (cli.words);
  return cli.status;
}
