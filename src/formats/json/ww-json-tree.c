#include "formats/json/ww-json-tree.h"

#define FIRST_BLOCK ((gsize) 1 << 10)
#define LARGEST_BLOCK ((gsize) 1 << 22)
#define MOST_UNINDEXED 24 /* members */

struct WwJsonTree {
  GPtrArray *blocks, *indices;
  char *vacant; /* in the newest block */
  gsize room, block_size;
};

WwJsonTree *
ww_json_tree_new (void)
{
  WwJsonTree *tree = g_new (WwJsonTree, 1);

  *tree = (WwJsonTree){
    .blocks = g_ptr_array_new_with_free_func (g_free),
    .indices = g_ptr_array_new_with_free_func ((GDestroyNotify) g_hash_table_unref),
    .block_size = FIRST_BLOCK,
  };
  return tree;
}

void
ww_json_tree_free (WwJsonTree *tree)
{
  g_ptr_array_unref (tree->indices);
  g_ptr_array_unref (tree->blocks);
  g_free (tree);
}

static gpointer
add_block (WwJsonTree *tree, gsize size)
{
  g_ptr_array_add (tree->blocks, g_malloc (size));
  return tree->blocks->pdata[tree->blocks->len - 1];
}

static gpointer
allocate (WwJsonTree *tree, gsize size)
{
  size = (size + sizeof (gint64) - 1) / sizeof (gint64) * sizeof (gint64);
  if (size > tree->room && size > tree->block_size / 8)
    return add_block (tree, size);
  if (size > tree->room) {
    tree->room = tree->block_size = MIN (2 * tree->block_size, LARGEST_BLOCK);
    tree->vacant = add_block (tree, tree->room);
  }
  tree->vacant += size;
  tree->room -= size;
  return tree->vacant - size;
}

const char *
ww_json_tree_add_text (WwJsonTree *tree, const char *text, gsize length)
{
  char *copy = memcpy (allocate (tree, length + 1), text, length);

  copy[length] = '\0';
  return copy;
}

WwJsonNode
ww_json_tree_add_array (WwJsonTree *tree, const WwJsonNode *elements, int count)
{
  gsize size = count * sizeof *elements;

  return (WwJsonNode){ .type = WW_JSON_ARRAY,
                       .count = count,
                       .elements =
                           count > 0 ? memcpy (allocate (tree, size), elements, size) : NULL };
}

/* Returns the key's place among the first @count members, or -1. */
static int
find_member (const WwJsonMembers *members, int count, const char *key)
{
  if (members->index != NULL) {
    const WwJsonMember *member = g_hash_table_lookup (members->index, key);

    return member != NULL ? (int) (member - members->items) : -1;
  }
  for (int i = 0; i < count; i++)
    if (*members->items[i].key == *key && g_str_equal (members->items[i].key, key))
      return i;
  return -1;
}

WwJsonNode
ww_json_tree_add_object (WwJsonTree *tree, const WwJsonMember *members, int count)
{
  WwJsonMembers *kept = allocate (tree, sizeof *kept + count * sizeof *members);
  int n_kept = 0;

  kept->index = count > MOST_UNINDEXED ? g_hash_table_new (g_str_hash, g_str_equal) : NULL;
  if (kept->index != NULL)
    g_ptr_array_add (tree->indices, kept->index);
  for (int i = 0; i < count; i++) {
    int earlier = find_member (kept, n_kept, members[i].key);
    WwJsonMember *member = &kept->items[earlier >= 0 ? earlier : n_kept++];

    *member = members[i];
    if (kept->index != NULL)
      g_hash_table_insert (kept->index, (gpointer) member->key, member);
  }
  return (WwJsonNode){ .type = WW_JSON_OBJECT, .count = n_kept, .members = kept };
}

const WwJsonNode *
ww_json_node_find (const WwJsonNode *object, const char *key)
{
  int place = find_member (object->members, object->count, key);

  return place >= 0 ? &object->members->items[place].value : NULL;
}
