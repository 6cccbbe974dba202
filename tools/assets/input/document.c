#include "tools/assets/input/document.h"

#include <math.h>
#include <string.h>

#include "tools/assets/input/tmx.h"

enum { MAX_JSON_VALUES = 3000000 };

void document_free(void *json) {
    json_decref(json);
}

const char *document_skip_string(const char *quote) {
    const char *at = quote + 1;
    while (*at && *at != '"') {
        at += *at == '\\' && at[1] ? 2 : 1;
    }
    return at + (*at == '"');
}

// A tree takes many times the memory of its text, so the limits are checked before it is built.
static void check_json_size(job *j, bytes text) {
    size_t values = 0;
    size_t fields = 0;
    int depth = 0;
    for (const char *at = (const char *)text.data; *at; at++) {
        char c = *at;
        if (c == '"') {
            fields++;
            at = document_skip_string(at) - 1;
        } else if (c == '{' || c == '[') {
            fields++;
            if (++depth > DOCUMENT_MAX_DEPTH) {
                job_refuse(j, "this is nested %d deep, and the limit is %d. Use fewer groups.",
                           depth, DOCUMENT_MAX_DEPTH);
            }
        } else {
            depth -= c == '}' || c == ']';
            values += c == ',';
        }
    }
    if (values > MAX_JSON_VALUES) {
        job_refuse(j,
                   "this has %zu values, and the limit is %d. In the map's properties, set the "
                   "tile layer format to Base64 with compression.",
                   values, MAX_JSON_VALUES);
    }
    if (fields > DOCUMENT_MAX_FIELDS) {
        job_refuse(j, "this has %zu names, lists and objects, and the limit is %d. Split it.",
                   fields, DOCUMENT_MAX_FIELDS);
    }
}

static json_t *parse_json(job *j, const char *path, bytes text) {
    check_json_size(j, text);
    json_error_t error;
    json_t *root = json_loadb((const char *)text.data, text.size, JSON_REJECT_DUPLICATES, &error);
    if (!root) {
        job_at(j, path, MAX(error.line, 0));
        job_refuse(j, "this is not valid JSON in UTF-8: %s. Save it again from its editor.",
                   error.text);
    }
    return job_own(j, root, document_free);
}

void document_check_size(job *j, bytes file) {
    if (file.size > (size_t)DOCUMENT_LIMIT_MIB * MIB) {
        job_refuse(j, "this has %zu bytes, and the limit is %d MiB. Split it or compress it.",
                   file.size, DOCUMENT_LIMIT_MIB);
    }
}

node document_parse(job *j, const char *path, bytes file, const char *expected) {
    job_at(j, path, 0);
    document_check_size(j, file);
    const char *text = (const char *)file.data;
    bool utf16 = g_str_has_prefix(text, "\xFF\xFE") || g_str_has_prefix(text, "\xFE\xFF");
    size_t start = g_str_has_prefix(text, "\xEF\xBB\xBF") ? 3 : 0;
    bytes rest = {file.data + start, file.size - start};
    start += strspn(text + start, " \t\r\n");
    if (text[start] == '{') {
        return (node){j, path, parse_json(j, path, rest)};
    }
    if (text[start] != '<' && !utf16) {
        job_refuse(j, "this is not %s. Name such a file.", expected);
    }
    return (node){j, path, tmx_parse(j, path, (bytes){file.data + start, file.size - start})};
}

// ---- Nodes

node node_child(node n, const char *key) {
    json_t *child = json_object_get(n.json, key);
    return (node){n.job, n.path, json_is_null(child) ? NULL : child};
}

bool node_has(node n, const char *key) {
    return node_child(n, key).json != NULL;
}

size_t node_count(node array) {
    return json_array_size(array.json);
}

node node_item(node array, size_t i) {
    return (node){array.job, array.path, json_array_get(array.json, i)};
}

void node_point_at(node n) {
    job_at(n.job, n.path, (long)json_integer_value(json_object_get(n.json, NODE_LINE)));
}

static _Noreturn void refuse_value(node n, const char *key, const char *wanted) {
    const char *value = job_own(n.job, json_dumps(node_child(n, key).json, JSON_ENCODE_ANY), free);
    const char *name = json_string_value(node_child(n, "name").json);
    node_refuse(n, "%s%s is %.60s. Make it %s.", key,
                name ? job_format(n.job, " of \"%s\"", name) : "", value, wanted);
}

const char *node_text(node n, const char *key, const char *usual) {
    json_t *value = node_child(n, key).json;
    if (value && !json_is_string(value)) {
        refuse_value(n, key, "text");
    }
    return value ? json_string_value(value) : usual;
}

// The value as a number, or NAN.
static double number_of(json_t *value) {
    if (!json_is_string(value)) {
        return json_is_number(value) ? json_number_value(value) : NAN;
    }
    char *end = NULL;
    double number = g_ascii_strtod(json_string_value(value), &end);
    return end == json_string_value(value) || end[strspn(end, " ")] ? NAN : number;
}

bool node_bool(node n, const char *key, bool usual) {
    json_t *value = node_child(n, key).json;
    const char *text = json_is_string(value) ? json_string_value(value) : "";
    if (json_is_true(value) || number_of(value) == 1 || g_ascii_strcasecmp(text, "true") == 0) {
        return true;
    }
    if (json_is_false(value) || number_of(value) == 0 || g_ascii_strcasecmp(text, "false") == 0) {
        return false;
    }
    if (value) {
        refuse_value(n, key, "true or false");
    }
    return usual;
}

double node_real(node n, const char *key, double usual, double least, double most) {
    if (!node_has(n, key)) {
        return usual;
    }
    double number = number_of(node_child(n, key).json);
    if (!(number >= least && number <= most)) {
        refuse_value(n, key, job_format(n.job, "a number from %.10g to %.10g", least, most));
    }
    return number;
}

int node_int(node n, const char *key, int usual, int least, int most) {
    double number = node_real(n, key, usual, least, most);
    if (number != floor(number)) {
        refuse_value(n, key, "a whole number");
    }
    return (int)number;
}

uint32_t node_color(node n, const char *key, uint32_t usual) {
    const char *text = node_text(n, key, "");
    if (*text && !parse_color(text, &usual)) {
        refuse_value(n, key, "a colour such as #ff00ff");
    }
    return usual;
}
