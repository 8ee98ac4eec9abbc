// Makes and shows LeetCode's linked lists and trees for runtime.c, given where in a node its value
// and its links lie. A list has no second link, whose place is then negative.
#include <stdlib.h>

#ifdef __cplusplus
extern "C" {
#endif

const char* myosu_word(void);
__int128 myosu_integer(void);
void myosu_put(const char* text);
void myosu_put_integer(__int128 value);
void myosu_put_text(const char* text);

static char** link_of(char* node, long place) { return (char**)(node + place); }
static int* value_of(char* node, long place) { return (int*)(node + place); }

// A node that is given by its value is looked for in the last tree. With no `make`, a node is
// `size` bytes of zeros.
void* myosu_nodes(void* (*make)(void), long size, long value, long first, long second) {
  static char** made;
  static long count;
  const long items = (long)myosu_integer();
  if (items < 0) {
    const int wanted = (int)myosu_integer();
    for (long i = 0; i < count; ++i) {
      if (*value_of(made[i], value) == wanted) return made[i];
    }
    return NULL;
  }
  const long links = second < 0 ? 1 : 2;
  free((void*)made);
  made = (char**)calloc(items + 1, sizeof *made);
  count = 0;
  for (long i = 0; i < items; ++i) {
    const char* word = myosu_word();
    if (word[0] == 'n') continue;
    char* node = (char*)(make ? make() : calloc(1, size));
    *value_of(node, value) = (int)strtol(word, NULL, 10);
    if (i > 0 && (i - 1) / links < count)
      *link_of(made[(i - 1) / links], (i - 1) % links == 0 ? first : second) = node;
    made[count++] = node;
  }
  return made[0];
}

// A subtree may be shared, so only a node that meets its own ancestor shows a cycle. Each is
// compared with the ancestor at the last depth that is a power of two, as in Brent's method.
typedef struct {
  char* node;
  char* ancestor;
  long depth;
} Visit;

// Level by level, with the missing children. Returns how many there are, or -1 for a cycle.
static long visit_nodes(char* root, long first, long second, Visit** visits) {
  long count = 1;
  long room = 4;
  Visit* all = (Visit*)calloc(room, sizeof *all);
  all[0].node = root;
  for (long i = 0; i < count; ++i) {
    const Visit own = all[i];
    if (own.node == NULL) continue;
    if (own.node == own.ancestor) {
      count = -1;
      break;
    }
    if (count + 2 > room) {
      Visit* larger = (Visit*)realloc(all, (room *= 2) * sizeof *all);
      if (larger == NULL) abort();
      all = larger;
    }
    for (int side = 0; side < (second < 0 ? 1 : 2); ++side, ++count) {
      all[count].node = *link_of(own.node, side == 0 ? first : second);
      all[count].ancestor = (own.depth & (own.depth - 1)) == 0 ? own.node : own.ancestor;
      all[count].depth = own.depth + 1;
    }
  }
  *visits = all;
  return count;
}

void myosu_put_nodes(void* root, long value, long first, long second) {
  Visit* visits = NULL;
  long count = visit_nodes((char*)root, first, second, &visits);
  while (count > 0 && visits[count - 1].node == NULL) --count;
  if (count <= 0) myosu_put_text(count < 0 ? "a cycle of nodes" : NULL);
  for (long i = 0; i < count; ++i) {
    myosu_put(i == 0 ? "[" : ",");
    if (visits[i].node == NULL) myosu_put("null");
    if (visits[i].node != NULL) myosu_put_integer(*value_of(visits[i].node, value));
  }
  if (count > 0) myosu_put("]");
  free(visits);
}

#ifdef __cplusplus
}
#endif
