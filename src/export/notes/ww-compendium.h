/* A document as articles that link to each other: one for each map, area, place and keyed cell. It
 * says what is in them, but not how they look. */
#pragma once

#include "base/ww-job.h"
#include "model/ww-snapshot.h"

typedef enum {
  WW_TOPIC_MAP,
  WW_TOPIC_NATION,
  WW_TOPIC_PROVINCE,
  WW_TOPIC_PEOPLE,
  WW_TOPIC_RELIGION,
  WW_TOPIC_REGION,
  WW_TOPIC_SETTLEMENT,
  WW_TOPIC_SITE,
  WW_TOPIC_LANDMARK, /* a place on a plan */
  WW_TOPIC_CELL,
  WW_N_TOPICS,
} WwTopic;

typedef struct WwArticle WwArticle;

/* It has a link, or else a text, or else a number. */
typedef struct {
  const char *key;   /* the same in every language */
  const char *label; /* translated */
  const WwArticle *link;
  char *text;
  gint64 number;
} WwProperty;

/* A rumour that is told in a place. */
typedef struct {
  const WwLocation *site;   /* has its text */
  const WwArticle *article; /* about the site, or NULL */
} WwHearsay;

/* Where on a map the subject of an article is. */
typedef struct {
  const WwArticle *article;
  const WwLocation *location; /* NULL for a cell */
  WwPoint at;
} WwPin;

struct WwArticle {
  WwTopic topic;
  guint index;      /* in its compendium */
  const WwMap *map; /* the first that has its subject */
  /* No other article has it. It stays the same from one export of the game master's to the next. */
  char *id;
  char *title;
  const char *kind;           /* translated */
  char *description, *secret; /* either may be NULL */
  gboolean is_known;          /* The players have it in their copy. */
  GArray *properties;         /* WwProperty */
  GArray *hearsay;            /* WwHearsay */
  GArray *pins;               /* WwPin; only a map has any */
  GPtrArray *contents;        /* the articles that lie in its subject, in their order */
};

/* What the articles of each topic are called together. */
extern const WwChoices ww_topic_choices;

/* Returns an array of WwArticle, which frees them with itself. @snapshot must outlive it. Fails if
 * a grid is too fine, or the job is cancelled. */
GPtrArray *ww_compendium_new (const WwSnapshot *snapshot, WwJob *job, GError **error);

/* What a property without a link says to a reader. The caller frees it. */
char *ww_property_format (const WwProperty *property);
