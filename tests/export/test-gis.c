/* GeoJSON and world files, as GDAL reads them. */
#include "ww-pictures.h"

#include "edit/ww-commands.h"
#include "edit/ww-drawn-edits.h"

/* The one number that a query of world.geojson gives. */
static double
query (const char *sql)
{
  g_autofree char *output =
      ww_test_command (0, "ogrinfo -q world.geojson -dialect sqlite -sql \"%s\"", sql);

  g_assert_nonnull (strrchr (output, '='));
  return g_ascii_strtod (strrchr (output, '=') + 1, NULL);
}

static void
test_geojson (void)
{
  g_autoptr (WwMap) map = ww_test_world ("globe", WW_PRESET_BALANCED, 8000);
  double land = 0;

  ww_set_text (&((WwMapInfo *) ww_map_edit_part (map, WW_PART_INFO))->name, "world");
  ww_test_rename (map, WW_TABLE_LOCATIONS, 0, WW_AWKWARD);
  ww_test_export (map, &(WwExportOptions){ 0 }, "world.geojson");
  WW_FOR_EACH_CELL (cell, map)
    land += ww_terrain_is_land (ww_map_get_terrain (map), cell) ? WW_MESH (map)->areas[cell] : 0;

  g_assert_cmpfloat (query ("select count(distinct layer) from world"), ==, 9);
  g_assert_cmpfloat (query ("select count(*) from world where not ST_IsValid(geometry)"), ==, 0);
  g_assert_cmpfloat (
      query ("select count(*) from world where GeometryType(geometry) like '%POLYGON' "
             "and not ST_IsPolygonCCW(geometry)"),
      ==, 0);
  g_assert_cmpfloat (query ("select count(*) from world where layer = 'locations'"), ==,
                     ww_table_count (map->locations));
  /* A map unit is 0.07 degrees each way. The coast is the drawn one, which cuts across cells. */
  g_assert_cmpfloat_with_epsilon (
      query ("select sum(ST_Area(geometry)) from world where layer = 'land'") / (0.07 * 0.07) /
          land,
      1, 0.03);
  g_assert_cmpfloat (query ("select count(*) from world n, world c where n.layer = 'nations' and "
                            "c.kind = 'capital' and ST_Contains(n.geometry, c.geometry)"),
                     ==, ww_table_count (map->nations));
}

static void
test_days_and_symbol_sizes (void)
{
  g_autoptr (WwMap) map = ww_map_new ();
  g_autoptr (WwShape) journey = ww_shape_new (WW_SHAPE_JOURNEY);
  int town = ww_edit_add_location (map, WW_LOCATION_TOWN, (WwPoint){ 50, 50 });

  ((WwLocation *) ww_map_edit_entity (map, WW_TABLE_LOCATIONS, town))->symbol_size = 250;
  ww_shape_set_points (journey, (WwPoint[]){ { 50, 50 }, { 90, 50 }, { 90, 99 } }, 3);
  ww_shape_set_stop (journey, (WwPoint){ 90, 50 }, TRUE);
  ww_set_text (&journey->days, "3; 1.5");
  ww_edit_add_shape (map, journey);
  ww_test_export (map, &(WwExportOptions){ 0 }, "trip.geojson");

  g_autofree char *read = ww_test_spawn ("ogrinfo -q -al trip.geojson");

  ww_assert_contains (read, "days (RealList) = (2:3,1.5)");
  ww_assert_contains (read, "symbol_size (Integer) = 250");
}

static void
test_world_file (void)
{
  g_autoptr (WwMap) map = ww_test_ocean (2000);

  ww_test_export (map, &(WwExportOptions){ 0 }, "sea.wwmap");
  g_free (ww_test_cli ("export sea.wwmap -o whole.png --width 160 --world-file", 0));
  g_free (ww_test_cli (
      "export sea.wwmap -o part.jpg --width 80 --world-file --area '800,500 1200,1000'", 0));

  g_autofree char *whole = ww_test_spawn ("gdalinfo whole.png"),
                  *part = ww_test_spawn ("gdalinfo part.jpg"),
                  *refusal = ww_test_cli ("export sea.wwmap -o sea.svg --world-file", 2);

  ww_assert_contains (whole, "whole.pgw");
  ww_assert_contains (whole, "Upper Left  ( -56.0000000,  70.0000000)");
  ww_assert_contains (part, "Upper Right (  28.0000000,  35.0000000)");
  ww_assert_contains (refusal, "PNG or JPEG");
}

int
main (int argc, char **argv)
{
  ww_test_init (&argc, &argv);
  g_test_add_func ("/gis/geojson", test_geojson);
  g_test_add_func ("/gis/days-and-symbol-sizes", test_days_and_symbol_sizes);
  g_test_add_func ("/gis/world-file", test_world_file);
  return ww_test_run ();
}
