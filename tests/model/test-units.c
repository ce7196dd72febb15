#include "model/ww-units.h"
#include "ww-test.h"

static void
test_conversions (void)
{
  static const struct {
    WwQuantity quantity;
    double metric, imperial;
  } known[] = {
    { WW_QUANTITY_DISTANCE, 42.195, 26.219 }, { WW_QUANTITY_AREA, 259, 100.001 },
    { WW_QUANTITY_HEIGHT, 304.8, 1000 },      { WW_QUANTITY_TEMPERATURE, -40, -40 },
    { WW_QUANTITY_TEMPERATURE, 100, 212 },    { WW_QUANTITY_RAIN, 254, 10 },
    { WW_QUANTITY_DISCHARGE, 1, 35.315 },     { WW_QUANTITY_DENSITY, 100, 258.999 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (known); i++) {
    WwQuantity quantity = known[i].quantity;

    g_assert_cmpfloat (ww_units_convert (WW_UNITS_METRIC, quantity, known[i].metric), ==,
                       known[i].metric);
    g_assert_cmpfloat_with_epsilon (ww_units_convert (WW_UNITS_IMPERIAL, quantity, known[i].metric),
                                    known[i].imperial, 0.002);
    g_assert_cmpfloat_with_epsilon (
        ww_units_to_metric (WW_UNITS_IMPERIAL, quantity, known[i].imperial), known[i].metric,
        0.002);
  }

  g_autofree char *shore = ww_units_format (WW_UNITS_IMPERIAL, WW_QUANTITY_HEIGHT, -0.1);

  g_assert_cmpstr (shore, ==, "0 ft");
}

static void
test_exports (void)
{
  g_free (ww_test_cli ("generate -o w.wwmap --seed units --cells 1000", 0));
  g_free (
      ww_test_cli ("export w.wwmap -o w.wwmap --units imperial --layers temperature,legend", 0));
  g_free (ww_test_cli ("export w.wwmap -o w.svg", 0));
  g_free (ww_test_cli ("export w.wwmap -o w.html --player --width 400", 0));

  g_autofree char *svg = ww_test_read ("w.svg"), *page = ww_test_read ("w.html");

  ww_assert_contains (svg, "Temperature, °F");
  ww_assert_contains (page, "inches a year");
  g_assert_null (strstr (page, "°C"));
}

int
main (int argc, char **argv)
{
  ww_test_init (&argc, &argv);
  g_test_add_func ("/units/conversions", test_conversions);
  g_test_add_func ("/units/exports", test_exports);
  return ww_test_run ();
}
