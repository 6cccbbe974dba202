#include "tools/text.h"

#include "common/alloc.h"
#include "common/buffer.h"
#include "common/path.h"

static char **kept;
static size_t kept_count;

const char *text_keep(char *text) {
    APPEND(kept, kept_count) = text;
    return text;
}

const char *text_printf(const char *format, ...) {
    buffer text = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&text, format, arguments);
    va_end(arguments);
    return text_keep((char *)text.data);
}

const char *text_path(const char *folder, const char *name) {
    return text_keep(path_join(folder, name));
}
