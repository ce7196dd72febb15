#include "generate/names/ww-real-names.h"

#include <string.h>

static const char well_known[] =
    " "
    /* Countries */
    "afghanistan albania algeria america andorra angola arabia argentina armenia asia australia "
    "austria bahrain belarus belize benin bhutan bolivia bosnia botswana brazil britain britannia "
    "brunei bulgaria burma burundi cambodia canada chile china colombia congo croatia cuba cyprus "
    "denmark dominica egypt england eritrea estonia ethiopia europa finland france gabon gambia "
    "georgia germania germany ghana greece grenada guinea guyana haiti holland hungary iberia "
    "iceland india indonesia iran iraq ireland israel italia italy jamaica japan jordan kazakhstan "
    "kenya kiribati korea kosovo kuwait laos latvia lebanon lesotho liberia libya lithuania "
    "macedonia malawi malaysia mali malta mexico moldova monaco mongolia morocco namibia nauru "
    "nepal norway oman pakistan palau panama persia peru poland polonia portugal prussia qatar "
    "romania russia rwanda samoa scotland senegal serbia siberia slovakia slovenia somalia spain "
    "sudan sweden syria taiwan tajikistan tanzania tibet togo tonga tunisia turkey turkistan "
    "tuvalu "
    "uganda ukraine uzbekistan vanuatu wales yemen zambia zimbabwe "
    /* Regions */
    "alabama alaska arizona bavaria bohemia carolina catalonia dakota florida galicia hawaii "
    "indiana kerala montana moravia nevada ontario sahara sardinia silesia sumatra tahiti tasmania "
    "texas victoria virginia "
    /* Cities */
    "accra amman ankara athens baghdad baku bamako berlin bologna boston cairo corinth dakar delhi "
    "doha dubai dublin geneva genoa halifax hamburg hanoi havana helsinki hiroshima honolulu "
    "jaipur "
    "kabul kampala kanpur kigali kiev kobe kyoto lagos lima lisbon london luanda lusaka lyon "
    "madrid "
    "manila mecca medina milan mombasa moscow mumbai nagano nagasaki nagoya nairobi nara okinawa "
    "osaka oslo ottawa oxford paris prague riga roma rome samara santiago sapporo seoul siena "
    "sofia "
    "sparta tehran tirana tokyo toronto tripoli tunis valencia venice verona vienna yokohama "
    /* Rivers and mountains */
    "amazon andes danube ganges himalaya mekong nile rhine seine thames tiber tigris volga zambezi "
    /* Legend and fiction */
    "atlantis avalon camelot gondor gondwana laurasia mordor moria narnia numenor pangaea pangea "
    "rohan valinor valyria wakanda "
    /* Faiths and firms */
    "allah buddha jesus satan honda kawasaki nokia suzuki toyota yamaha ";

gboolean
ww_name_is_well_known (const char *name)
{
  g_return_val_if_fail (name != NULL, FALSE);

  g_autofree char *lower = g_ascii_strdown (name, -1),
                  *spaced = g_strconcat (" ", lower, " ", NULL);

  return strstr (well_known, spaced) != NULL;
}
