#include "generate/names/ww-language.h"

#include <string.h>

#include "generate/names/ww-name-list.h"
#include "generate/names/ww-real-names.h"

#define SHORTEST 4
#define LONGEST 10
#define TRIES_PER_SYLLABLE 12

typedef enum {
  FIRSTS,
  VOWELS,
  MIDDLES,
  ENDINGS,
  N_LISTS = ENDINGS + WW_N_WORD_KINDS
} List;

/* A word is a first consonant (or none, "-"), a vowel, a middle, perhaps more vowels and middles,
 * and an ending, which starts with a vowel. So no cluster can arise that is not listed here.
 * They are in the order of ww_sound_choices. */
/* clang-format off */
static const char *const families[WW_N_FAMILIES][N_LISTS] = {
  { "v c l m s t - p f r n br fl", "a e i o a e u", "l r n nt ll rr ss v lv rn c nd st",
    "ia enia ora entia oria una", "ani ites ese ari", "um a ona entum ium ina ola ara", "o is a us ena" },
  { "h sk th v b g - r st n br f", "a o e u y ei o", "rn ld rv k nd lv g rs m ft ll rg",
    "amark eland orn aheim und", "ings ar unds ir", "evik aby estad ung aborg ey edal esund", "a en ir ell und" },
  { "k t m n h s y sh r - ts w", "a o i u e a", "k m n r s t z g sh w nj d",
    "ano oshu ami ai ara", "ajin ito ani umi", "ashi oka ura ano ima ato ai eki", "awa o ine uki a" },
  { "z v r k b dr m sl p l gr t", "o e a i u o", "v sk r l zh d n br sn tr ch m",
    "ovia ensk ania ava esia", "ichi yane ovi ars", "ov ograd itsa evo in ets ovka ik", "a ava ina ets or" },
  { "q z - h m s kh j b d r sh", "a i a u a ai", "r b z hr d sh m l f sr ld n",
    "ar istan ah iyah an", "i im ani iyun", "ad un ah ir abad esh ut iya", "an ir at ul a" },
  { "c d gw ll br - t m k gl rh p", "a e y o ae i", "rn l nn dd w r lw v th nv m rr",
    "ed ion ach wyn eth", "ae ons ydd ach", "ock wen arth ith more an ick ey", "on wy ith en og" },
  { "m k t h p w l n - f r v", "a o u e i ai au", "l k n h m p r ng t w v",
    "aiki oa anui ea ai", "oan ai ahi ui", "ua olo ani ea ohu iki alu ai", "a ai oa ili u" },
  { "t x ch m c tl z - p y hu n", "a e o i a u", "x tl p c ch lp z m t n lc y",
    "atlan apan oc ico an", "eca ota ec ime", "epec alco otla ico apa uca an itl", "atl ac oya in al" },
  { "- l s th f n c g m v el r", "e a i ae ie o", "l r nd th v ll s n lm rw ndr dr",
    "ien ador ion iel aria", "ari im ai ith", "ond ith iel as ost ael ion ir", "uin il ae or eth" },
  { "g kr d th b z gr m kh dr n t", "u a o u a i", "rg z nd k rz mb ld g zg rk dr m",
    "ad uzan or ak um", "ul akh ur azim", "um ak ur ad und ok az ul", "ul ak ar um og" },
  { "m b k nd z t s w l ny mb j", "a u e o i a", "mb ng l nd k w z b s nj t m",
    "anda we ongo ali esi", "antu ale ozi uba", "asa ala ombo uru eni ika ara ezi", "a ezi ongo ule i" },
  { "- k t p th m d l h n kr ph", "a e o i y e", "r l th k nth ss ph d m rk st n",
    "ia eia is onia os", "ans oi ites aeans", "os opolis ae on ene ea ikon yra", "os on is as e" },
  { "k t s b - y d ch m er g or", "a u o e i a", "r lt g k n rg z sh y rk nd b",
    "ai ustan ar uk an", "uz ars ut ai", "akent ul ai uk abek an ash or", "u ai ol un ag" },
  { "v k s t h p r j l m - n", "a i o u e aa uo", "l kk rv n tt s lm nt m r v hk",
    "ala omaa ia ola io", "aset it ila ot", "ila inen ola io ava esi ikko aa", "a o i anka eri" },
  { "b w h st - d m r t f c sh", "a e o i u ea", "ll rd nd ld rw m nt sh ck dd rl n",
    "erland ia ex emoor ery", "ings en ish ers", "ington eford ham ebury ow ewick ey erby", "er ow en el ey" },
  { "p s v k m dh r n j ch bh g", "a i a u a e", "r nd v l sh nj d t m rn th y",
    "ashtra ala adesh ika ara", "avas is ari akas", "apur ati ali agar ur ani ora am", "a i ari ati ini" },
  { "b m v l ch s r - t d g br", "e a o ou ai i", "r l nt v ss rm ll n rc lb d nd",
    "ogne ance aine ie ais", "ois ons ais ans", "ac eux on ville ennes ay ier oux", "e on ier ance elle" },
  { "- z b g t m l ar h s ur k", "a e i u o a", "rr tz l nd rb g tx b ld z n r",
    "adi erri oa ia ara", "arrak ones uak eti", "eta aga ain ena ola uri ondo ika", "a ai oa un e" },
};

/* In ROT13, so that nobody has to read them. Short ones also catch their spelling variants. */
static const char *const indecent[] = {
  "shpx", "shx", "shp", "fuvg", "phag", "xhag", "pbpx", "qvpx", "cvff", "gjng", "jnax", "fyhg", "juber",
  "ovgpu", "avtt", "avtn", "avtre", "arte", "snt", "xvxr", "fcvp", "puvax", "pbba", "tbbx", "cnxv", "qlxr",
  "encr", "encv", "anmv", "uvgyre", "cbea", "frk", "nahf", "nany", "nefr", "nff", "gvg", "phz", "wvm",
  "cravf", "intva", "chff", "penc", "gheq", "cbbc", "sneg", "obbo", "qvyqb", "frzra", "fcrez", "crqb",
  "ergneq", "ubzb", "chgn", "chgb", "zreq", "svpx", "uher", "xnpx", "xnxn", "pnpn", "xhejn", "xhein",
  "fhxn", "crar", "phyb", "ihyi", "pyvg", "bety", "betl", "qnza", "ohgg", "wnc", "jbt", "qntb", "zbeba", "hevar", "gnyvona", "grfgv", "grfgr", "fpebg", "erpgh", "erpgny", "hgreh", "ynovn", "avccy", "cunyy", "srpny", "srprf", "snrpr", "rarzn", "ibzvg", "chovp", "chovf", "pbvg", "vaprfg", "urecrf", "tbanq", "rerpg", "fzrtz", "pbaqbz", "cevpx", "ubqra", "nefpu", "sbgm",
  "phpx", "zhphf",
};
/* clang-format on */

struct WwLanguage {
  WwNameList *learnt; /* instead of the sounds; or NULL */
  GStrv lists[N_LISTS];
  int lengths[N_LISTS];
  float long_words; /* the chance of one more syllable */
};

WwLanguage *
ww_language_new (const char *seed, int number)
{
  return ww_language_new_chosen (seed, number, &(WwTongue){ .sound = WW_SOUND_AUTOMATIC });
}

WwLanguage *
ww_language_new_chosen (const char *seed, int number, const WwTongue *tongue)
{
  WwLanguage *language = g_new0 (WwLanguage, 1);
  g_autofree char *stream = g_strdup_printf ("language %d", number);
  WwRandom world = ww_random_new (seed, "families"), random = ww_random_new (seed, stream);
  guint family = (ww_random_next (&world) % G_N_ELEMENTS (families) +
                  (guint) number % G_N_ELEMENTS (families)) %
                 G_N_ELEMENTS (families);

  if (tongue->sound == WW_SOUND_LIST)
    language->learnt = ww_name_list_new (tongue->names, NULL);
  else if (tongue->sound != WW_SOUND_AUTOMATIC)
    family = tongue->sound - WW_SOUND_FIRST_FAMILY;

  /* Two peoples of one family favour different sounds, and each lacks some altogether. */
  for (List list = 0; list < N_LISTS; list++) {
    GStrv sounds = g_strsplit (families[family][list], " ", -1);
    int count = (int) g_strv_length (sounds);

    for (int i = count - 1; i > 0; i--) {
      int other = ww_random_index (&random, i + 1);
      char *swapped = sounds[i];

      sounds[i] = sounds[other];
      sounds[other] = swapped;
    }
    language->lists[list] = sounds;
    language->lengths[list] = count - count / 4;
  }
  language->long_words = ww_random_range (&random, 0.1f, 0.35f);
  return language;
}

void
ww_language_free (WwLanguage *language)
{
  for (List list = 0; list < N_LISTS; list++)
    g_strfreev (language->lists[list]);
  g_clear_pointer (&language->learnt, ww_name_list_free);
  g_free (language);
}

/* Early sounds in a list are commoner, as in real languages. */
static void
append_sound (GString *word, const WwLanguage *language, List list, WwRandom *random)
{
  float draw = ww_random_range (random, 0, 1);
  const char *sound =
      language->lists[list][(int) (draw * (0.5f + 0.5f * draw) * (float) language->lengths[list])];

  if (*sound != '-')
    g_string_append (word, sound);
}

gboolean
ww_word_is_decent (const char *word)
{
  g_autofree char *turned = g_ascii_strdown (word, -1);

  for (char *c = turned; *c != '\0'; c++)
    if (g_ascii_islower (*c))
      *c = (char) ('a' + (*c - 'a' + 13) % 26);
  for (gsize i = 0; i < G_N_ELEMENTS (indecent); i++)
    if (strstr (turned, indecent[i]) != NULL)
      return FALSE;
  return TRUE;
}

static gboolean
is_awkward (const char *word)
{
  int consonants = 0;

  for (const char *c = word; *c != '\0'; c++) {
    consonants = strchr ("aeiouyw", *c) != NULL ? 0 : consonants + 1;
    if (consonants > 3 || (c[1] != '\0' && c[2] == c[0] && c[3] == c[1]))
      return TRUE;
  }
  return FALSE;
}

/* The user's list may itself be full of what is refused here, so this does not insist. */
static char *
coin_from_list (const WwNameList *list, int tries, WwRandom *random)
{
  char *word = ww_name_list_coin (list, tries, random);

  for (int refused = 0;
       refused < TRIES_PER_SYLLABLE && (!ww_word_is_decent (word) || ww_name_is_well_known (word));
       refused++) {
    g_free (word);
    word = ww_name_list_coin (list, tries, random);
  }
  return word;
}

char *
ww_language_coin (const WwLanguage *language, WwWordKind kind, int tries, WwRandom *random)
{
  if (language->learnt != NULL)
    return coin_from_list (language->learnt, tries, random);

  GString *word = g_string_new (NULL);

  for (int refused = 0;; refused++) {
    int more = tries / TRIES_PER_SYLLABLE;
    int syllables = 1 + more + ww_random_chance (random, language->long_words);

    g_string_truncate (word, 0);
    append_sound (word, language, FIRSTS, random);
    for (int i = 0; i < syllables; i++) {
      append_sound (word, language, VOWELS, random);
      append_sound (word, language, MIDDLES, random);
    }
    append_sound (word, language, ENDINGS + kind, random);

    if (word->len >= SHORTEST && (int) word->len <= LONGEST + 3 * more + refused / 20 &&
        !is_awkward (word->str) && ww_word_is_decent (word->str) &&
        !ww_name_is_well_known (word->str))
      break;
  }
  word->str[0] = g_ascii_toupper (word->str[0]);
  return g_string_free (word, FALSE);
}
