/* The notes of imported maps are HTML, as people and rich-text editors write it. */
#include "formats/common/ww-html-text.h"
#include "ww-test.h"

static void
test_texts (void)
{
  static const struct {
    const char *html, *text;
  } cases[] = {
    { .html = NULL, .text = "" },
    { .html = "Salt & iron, 3 < 5 > 4", .text = "Salt & iron, 3 < 5 > 4" },
    { .html = "Ödland &lt;b&gt;&nbsp;&eacute;&#x263A;&euro;", .text = "Ödland <b> é☺€" },
    { .html = "<p>One</p><p>Two<br>Three</p>", .text = "One\nTwo\nThree" },
    { .html = "Loose <b>bold</b> <i>text</i><div>Block</div>", .text = "Loose bold textBlock" },
    { .html = "a<br><br><br><br>b\r\nc", .text = "a\n\nb\nc" },
    { .html = "<style>p {}</style>Seen<script>hidden (1 < 2)</script>", .text = "Seen" },
    { .html = "<meta charset='latin1'>Ærø <!-- a note -->", .text = "Ærø" },
    { .html = "<ul><li>Open<li>items</ul>", .text = "Open\nitems" },
    { .html = "Before</body></html>, after", .text = "Before, after" },
    { .html = "<a href='https://example.org/?a=1&amp;b'>Plan</a>, <a href='#top'>up</a>",
      .text = "Plan (https://example.org/?a=1&b), up" },
    { .html = "<a href='https://example.org'>https://example.org</a>",
      .text = "https://example.org" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *text = ww_html_to_text (cases[i].html);

    g_assert_cmpstr (text, ==, cases[i].text);
  }
}

int
main (int argc, char **argv)
{
  ww_test_init (&argc, &argv);
  g_test_add_func ("/html-text/texts", test_texts);
  return ww_test_run ();
}
