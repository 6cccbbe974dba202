#include "tools/assets/input/tmx.h"

#include <string.h>

#include <libxml/SAX2.h>
#include <libxml/parser.h>

enum { MAX_ATTRIBUTES = 1000, PIECE = 65536 };

typedef enum {
    IGNORED, // with all that it holds
    LISTED,  // an object, in its parent's array `key`
    NAMED,   // an object, as its parent's `key`
    MERGED,  // its attributes and children are its parent's
    ONE_GID, // a square of a layer, which joins the layer's text as in CSV
} placing;

typedef struct {
    const char *parent; // NULL for any
    const char *element;
    placing placing;
    const char *key;
    const char *type;     // the "type" that JSON would give it
    const char *text_key; // where its text goes
} rule;

// The first rule that matches counts.
static const rule rules[] = {
    {"data", "tile", ONE_GID, NULL, NULL, NULL},
    {"chunk", "tile", ONE_GID, NULL, NULL, NULL},
    {"tileset", "tile", LISTED, "tiles", NULL, NULL},
    {"tile", "objectgroup", NAMED, "objectgroup", NULL, NULL},
    {"template", "tileset", NAMED, "tileset", NULL, NULL},
    {"template", "object", NAMED, "object", NULL, NULL},
    {"image", "data", MERGED, NULL, NULL, "imagedata"},
    {NULL, "data", MERGED, NULL, NULL, "data"},
    {NULL, "chunk", LISTED, "chunks", NULL, "data"},
    {NULL, "tileset", LISTED, "tilesets", NULL, NULL},
    {NULL, "tileoffset", NAMED, "tileoffset", NULL, NULL},
    {NULL, "image", MERGED, NULL, NULL, NULL},
    {NULL, "animation", MERGED, NULL, NULL, NULL},
    {NULL, "frame", LISTED, "animation", NULL, NULL},
    {NULL, "layer", LISTED, "layers", "tilelayer", NULL},
    {NULL, "imagelayer", LISTED, "layers", "imagelayer", NULL},
    {NULL, "objectgroup", LISTED, "layers", "objectgroup", NULL},
    {NULL, "group", LISTED, "layers", "group", NULL},
    {NULL, "object", LISTED, "objects", NULL, NULL},
    {NULL, "ellipse", NAMED, "ellipse", NULL, NULL},
    {NULL, "capsule", NAMED, "capsule", NULL, NULL},
    {NULL, "point", NAMED, "point", NULL, NULL},
    {NULL, "polygon", NAMED, "polygon", NULL, NULL},
    {NULL, "polyline", NAMED, "polyline", NULL, NULL},
    {NULL, "text", NAMED, "text", NULL, "text"},
    {NULL, "properties", MERGED, NULL, NULL, NULL},
    {NULL, "property", LISTED, "properties", NULL, "value"},
    {NULL, "item", LISTED, "properties", NULL, "value"},
};

typedef struct {
    rule rule;
    json_t *object;
    size_t text_start;
} level;

typedef struct {
    job *job;
    xmlParserCtxt *parser;
    json_t *root;
    level levels[DOCUMENT_MAX_DEPTH];
    int depth;
    GString *text; // of the open elements, outermost first
    size_t fields;
    const char *problem;
    long problem_line;
} converter;

// A refusal must not jump through libxml2, so it waits here until the parser has returned.
static void give_up(converter *c, const char *problem) {
    if (!c->problem) {
        c->problem = problem;
        c->problem_line = xmlSAX2GetLineNumber(c->parser);
    }
}

static rule rule_for(const level *parent, const char *element) {
    bool ignored = parent->rule.placing == IGNORED || parent->rule.placing == ONE_GID;
    for (size_t i = 0; i < G_N_ELEMENTS(rules) && !ignored; i++) {
        if (strcmp(rules[i].element, element) == 0 &&
            (!rules[i].parent || strcmp(rules[i].parent, parent->rule.element) == 0)) {
            return rules[i];
        }
    }
    return (rule){.element = element};
}

static json_t *place(const rule *r, json_t *parent) {
    if (r->placing == MERGED) {
        return parent;
    }
    json_t *object = json_object();
    if (r->placing == NAMED) {
        json_object_set_new(parent, r->key, object);
        return object;
    }
    if (!json_is_array(json_object_get(parent, r->key))) {
        json_object_set_new(parent, r->key, json_array());
    }
    json_array_append_new(json_object_get(parent, r->key), object);
    return object;
}

// The JSON key of an attribute, or NULL if it is of no use.
static const char *key_of(const rule *r, const char *attribute) {
    if (strcmp(r->element, "image") == 0) {
        if (strcmp(attribute, "source") == 0) {
            return "image";
        }
        return strcmp(attribute, "trans") == 0 ? "transparentcolor" : NULL;
    }
    bool wanted = r->placing != MERGED || strcmp(attribute, "encoding") == 0 ||
                  strcmp(attribute, "compression") == 0;
    return wanted ? attribute : NULL;
}

// libxml2 gives five pointers for each attribute.
typedef struct {
    const char *name, *prefix, *uri, *value, *end;
} attribute;

static void add_gid(converter *c, const attribute *attributes, int count) {
    g_string_append_c(c->text, '0');
    for (int i = 0; i < count; i++) {
        const attribute *a = &attributes[i];
        if (strcmp(a->name, "gid") == 0) {
            g_string_append_len(c->text, a->value, a->end - a->value);
        }
    }
    g_string_append_c(c->text, ',');
}

static void open_object(converter *c, level *l, const attribute *attributes, int count) {
    l->object = c->depth == 1 ? c->root : place(&l->rule, l[-1].object);
    for (int i = 0; i < count; i++) {
        const attribute *a = &attributes[i];
        const char *key = key_of(&l->rule, a->name);
        if (key) {
            json_object_set_new(l->object, key,
                                json_stringn(a->value, (size_t)(a->end - a->value)));
        }
    }
    if (l->rule.type) {
        json_object_set_new(l->object, "type", json_string(l->rule.type));
    }
    if (l->rule.placing != MERGED) {
        json_object_set_new(l->object, NODE_LINE, json_integer(xmlSAX2GetLineNumber(c->parser)));
    }
    c->fields += (size_t)count + 3;
    if (c->fields > DOCUMENT_MAX_FIELDS) {
        give_up(c, job_format(c->job,
                              "by here the file has %zu elements and attributes, and the "
                              "limit is %d. Split the map.",
                              c->fields, DOCUMENT_MAX_FIELDS));
    }
}

static void on_start(void *user, const xmlChar *name, G_GNUC_UNUSED const xmlChar *prefix,
                     G_GNUC_UNUSED const xmlChar *uri, G_GNUC_UNUSED int namespace_count,
                     G_GNUC_UNUSED const xmlChar **namespaces, int count,
                     G_GNUC_UNUSED int defaulted, const xmlChar **attributes) {
    converter *c = user;
    const char *element = (const char *)name;
    if (c->depth == DOCUMENT_MAX_DEPTH) {
        give_up(c, job_format(c->job,
                              "this is nested %d deep, and the limit is %d. Use fewer "
                              "groups.",
                              c->depth + 1, DOCUMENT_MAX_DEPTH));
    }
    if (c->problem) {
        xmlStopParser(c->parser);
        return;
    }
    level *l = &c->levels[c->depth++];
    *l = (level){.text_start = c->text->len};
    l->rule = c->depth == 1 ? (rule){.element = element, .placing = NAMED, .type = element}
                            : rule_for(l - 1, element);
    if (l->rule.placing == ONE_GID) {
        add_gid(c, (const attribute *)attributes, count);
    } else if (l->rule.placing != IGNORED) {
        open_object(c, l, (const attribute *)attributes, count);
    }
}

static void on_end(void *user, G_GNUC_UNUSED const xmlChar *name,
                   G_GNUC_UNUSED const xmlChar *prefix, G_GNUC_UNUSED const xmlChar *uri) {
    converter *c = user;
    if (c->problem) {
        return;
    }
    const level *l = &c->levels[--c->depth];
    if (l->rule.text_key) {
        if (!json_object_get(l->object, l->rule.text_key)) {
            json_object_set_new(l->object, l->rule.text_key,
                                json_string_nocheck(c->text->str + l->text_start));
        }
        g_string_truncate(c->text, l->text_start);
    }
}

static void on_text(void *user, const xmlChar *text, int length) {
    converter *c = user;
    if (c->depth && c->levels[c->depth - 1].rule.text_key) {
        g_string_append_len(c->text, (const char *)text, length);
    }
}

static void on_entity(void *user, const xmlChar *name, G_GNUC_UNUSED int type,
                      G_GNUC_UNUSED const xmlChar *public_id,
                      G_GNUC_UNUSED const xmlChar *system_id, G_GNUC_UNUSED xmlChar *content) {
    converter *c = user;
    give_up(c, job_format(c->job,
                          "this declares the entity \"%s\", as Tiled never does. Write its "
                          "text in place.",
                          name));
    xmlStopParser(c->parser);
}

static void on_error(void *user, const xmlError *error) {
    converter *c = user;
    if (error->level == XML_ERR_FATAL && !c->problem) {
        char *why = g_strchomp(job_format(c->job, "%s", error->message));
        give_up(c, job_format(c->job, "this is not valid XML: %s. Save it again from Tiled.",
                              g_strdelimit(why, "\n", ' ')));
    }
}

// libxml2 takes a time for each tag that grows with the square of its attributes.
static void check_attribute_counts(job *j, bytes file) {
    int count = 0;
    for (const uint8_t *at = file.data; at < file.data + file.size; at++) {
        if (*at == '<') {
            count = 0;
        } else if (*at == '=' && strchr("\"' \t\r\n", at[1]) && ++count > MAX_ATTRIBUTES) {
            job_refuse(j,
                       "an element has %d attributes by byte %td, and the limit is %d. Save the "
                       "file again from Tiled.",
                       count, at - file.data, MAX_ATTRIBUTES);
        }
    }
}

json_t *tmx_parse(job *j, const char *path, bytes file) {
    check_attribute_counts(j, file);
    xmlSAXHandler handler = {
        .initialized = XML_SAX2_MAGIC,
        .startElementNs = on_start,
        .endElementNs = on_end,
        .characters = on_text,
        .ignorableWhitespace = on_text,
        .cdataBlock = on_text,
        .entityDecl = on_entity,
        .serror = (xmlStructuredErrorFunc)on_error, // its error is const only from libxml2 2.12
    };
    converter c = {.job = j, .root = job_own(j, json_object(), document_free)};
    c.text = job_string(j);
    c.parser = xmlCreatePushParserCtxt(&handler, &c, NULL, 0, path);
    xmlCtxtUseOptions(c.parser, XML_PARSE_NOENT | XML_PARSE_NONET);
    for (size_t at = 0; at < file.size && !c.problem; at += PIECE) {
        size_t size = MIN(file.size - at, PIECE);
        if (xmlParseChunk(c.parser, (const char *)file.data + at, (int)size,
                          at + size == file.size) &&
            !c.parser->wellFormed) {
            give_up(&c, "this is not valid XML. Save it again from Tiled.");
        }
    }
    xmlFreeDoc(c.parser->myDoc);
    xmlFreeParserCtxt(c.parser);
    if (c.problem) {
        job_at(j, path, c.problem_line);
        job_refuse(j, "%s", c.problem);
    }
    return c.root;
}
