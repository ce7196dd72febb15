#include "config.h"

#include <glib/gi18n.h>

#include "base/ww-init.h"
#include "cli/ww-cli.h"

static const WwCliCommand commands[] = {
  { { "generate", N_ ("Make a world or a region from a seed") }, "-o OUT", ww_cli_generate },
  { { "paint", N_ ("Paint a stroke on a map’s terrain") }, "FILE -o OUT", ww_cli_paint },
  { { "resize", N_ ("Extend or crop a map on any side") }, "FILE -o OUT", ww_cli_resize },
  { { "detail", N_ ("Add a finer map of a part of a map, and print its id") },
    "FILE -o OUT --area \"X,Y X,Y\"",
    ww_cli_detail },
  { { "refresh", N_ ("Bring detail maps up to date with their parents") },
    "FILE -o OUT",
    ww_cli_refresh },
  { { "stock", N_ ("Add sites that suit their ground, with descriptions, secrets and rumours") },
    "FILE -o OUT",
    ww_cli_stock },
  { { "plan", N_ ("Add the plan of a town or a dungeon, and print its id") },
    "FILE -o OUT --location ID-OR-NAME",
    ww_cli_plan },
  { { "rename", N_ ("Replace all generated names with names in another language") },
    "FILE -o OUT",
    ww_cli_rename },
  { { "populate", N_ ("Generate new people, nations, towns and roads, without changing the land") },
    "FILE -o OUT",
    ww_cli_populate },
  { { "terrain", N_ ("Generate terrain for a chart of regions") }, "FILE -o OUT", ww_cli_terrain },
  { { "divide", N_ ("Lay named, described regions over a map’s terrain") },
    "FILE -o OUT",
    ww_cli_divide },
  { { "fog", N_ ("Reveal or hide a part of a map") }, "FILE -o OUT", ww_cli_fog },
  { { "picture", N_ ("Lay a picture over a map, or make it the backdrop of a blank one") },
    "[FILE] -o OUT",
    ww_cli_picture },
  { { "tiles", N_ ("Make a tile world, empty or from a map’s terrain; or change one") },
    "[FILE] -o OUT",
    ww_cli_tiles },
  { { "route", N_ ("Find the quickest way between two points") },
    "FILE --from X,Y --to X,Y",
    ww_cli_route },
  { { "check", N_ ("Report likely mistakes in a map") }, "FILE", ww_cli_check },
  { { "list", N_ ("Print a table: maps, cells, rivers, features, nations, provinces, ethnics, "
                  "religions, regions, locations, roads, grid, tiles, shapes or rumours") },
    "TABLE FILE",
    ww_cli_list },
  { { "export", N_ ("Write a map in another format") }, "FILE -o OUT", ww_cli_export },
  { { "thumbnail", N_ ("Draw a small PNG of a map, as a file manager shows it") },
    "FILE -o OUT",
    ww_cli_thumbnail },
};

static char *
describe_commands (void)
{
  GString *text = g_string_new (_ ("Usage: worldwright-cli COMMAND [OPTION…]\n\nCommands:\n"));

  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    g_string_append_printf (text, "  %-10s%s\n", commands[i].choice.id,
                            _ (commands[i].choice.label));
  g_string_append (text, _ ("\n“worldwright-cli COMMAND --help” lists a command’s options.\n"));
  return g_string_free (text, FALSE);
}

int
main (int argc, char **argv)
{
  const char *word = argc > 1 ? argv[1] : "";
  int command = ww_choices_find (&(WwChoices) WW_CHOICES (commands), word);

  ww_init ();
  if (command >= 0) {
    g_autofree char *name = g_strconcat ("worldwright-cli ", commands[command].choice.id, NULL);

    g_set_prgname (name);
    return ww_cli_run (&commands[command], argv + 1);
  }

  g_autofree char *usage = describe_commands ();
  g_autofree char *printable = ww_text_printable (word);

  if (g_str_equal (word, "--version")) {
    g_print ("Worldwright %s\n", VERSION);
  } else if (g_str_equal (word, "--help") || g_str_equal (word, "-h")) {
    g_print ("%s", usage);
  } else {
    if (argc > 1)
      g_printerr (_ ("There is no command “%s”.\n\n"), printable);
    g_printerr ("%s", usage);
    return WW_EXIT_USAGE;
  }
  return WW_EXIT_DONE;
}
