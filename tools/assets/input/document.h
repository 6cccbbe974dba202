// JSON and XML files as one kind of tree. Tiled's XML is given the shape of its JSON, so that one
// reader serves both; its values stay text, which the calls below convert.
#ifndef TESSERA_ASSETS_DOCUMENT_H
#define TESSERA_ASSETS_DOCUMENT_H

#include <jansson.h>

#include "tools/assets/job.h"

enum { DOCUMENT_LIMIT_MIB = 32, DOCUMENT_MAX_DEPTH = 64, DOCUMENT_MAX_FIELDS = 500000 };

#define NODE_LINE "<line>" // the key of an XML element's line number

typedef struct {
    job *job;
    const char *path;
    json_t *json; // NULL if the node is absent
} node;

// `expected` says what the file should have been, if it is neither JSON nor XML.
node document_parse(job *j, const char *path, bytes file, const char *expected);
void document_check_size(job *j, bytes file);
void document_free(void *json);

// For going through JSON as text: the end of the string that opens at `quote`.
const char *document_skip_string(const char *quote);

bool node_has(node n, const char *key);
node node_child(node n, const char *key);
size_t node_count(node array);
node node_item(node array, size_t i);

// Each gives `usual` if the key is absent, and refuses a value of the wrong kind.
const char *node_text(node n, const char *key, const char *usual);
bool node_bool(node n, const char *key, bool usual);
double node_real(node n, const char *key, double usual, double least, double most);
int node_int(node n, const char *key, int usual, int least, int most);
uint32_t node_color(node n, const char *key, uint32_t usual); // ARGB

void node_point_at(node n); // the job's messages now name this place
#define node_refuse(n, ...) (node_point_at(n), job_refuse((n).job, __VA_ARGS__))

#endif
