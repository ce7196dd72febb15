#pragma once

#include "formats/realm/ww-realm.h"

#define WW_USUAL_REGION_SIZE 100

/* A world's files, parsed. It must not be moved. */
typedef struct {
  WwJsonFile *files[WW_N_SOURCES];  /* those that it owns */
  WwJson roots[WW_N_SOURCES];       /* with no node where there is no such file */
  WwJson collections[WW_N_SOURCES]; /* of realms, regions and locations: records by key */
} WwRealmFiles;

void ww_realm_files_clear (WwRealmFiles *files);
/* Without warnings. A text is NULL where there is no such file. */
gboolean ww_realm_files_parse (WwRealmFiles *files, char *const texts[WW_N_SOURCES],
                               GError **error);

/* Parses one file. After the last, find the collections. */
gboolean ww_realm_files_parse_one (WwRealmFiles *files, WwSource source, GBytes *bytes, WwJob *job,
                                   GError **error);
void ww_realm_files_find_collections (WwRealmFiles *files);
/* The object that holds locationSettings. */
const WwJson *ww_realm_files_get_settings (const WwRealmFiles *files);
double ww_realm_files_get_region_size (const WwRealmFiles *files);
/* Gives @map the world's region size, and its name if the settings have one. */
void ww_realm_files_describe_world (const WwRealmFiles *files, WwMap *map);
/* The maps, with no sources yet. */
WwSnapshot *ww_realm_files_read (const WwRealmFiles *files, WwJob *job, GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (WwRealmFiles, ww_realm_files_clear)
