#include "sim/outputs/waveform.h"

#include <glib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "common/report.h"

const output_kind waveform_kind = {"a waveform", "\\0{7}\\x01\\x49", ".fst", NULL};

bool waveform_open(waveform *trace, const char *path) {
    g_autoptr(GError) error = NULL;
    g_autofree char *folder = g_dir_make_tmp("tessera-XXXXXX", &error);
    *trace = (waveform){path, folder ? g_build_filename(folder, "trace.fst", NULL) : NULL};
    return folder || report_error("%s: no temporary folder for it: %s", path, error->message);
}

bool waveform_close(waveform *trace) {
    if (!trace->scratch) {
        return true;
    }
    struct stat status;
    bool begun = stat(trace->scratch, &status) == 0 && status.st_size > 0;
    if (!begun) {
        report_warning("%s: not written, as the run ended before the frames to trace", trace->path);
    }
    bool ok = !begun || output_copy(trace->path, &waveform_kind, trace->scratch);
    g_autofree char *folder = g_path_get_dirname(trace->scratch);
    unlink(trace->scratch);
    rmdir(folder);
    g_free(trace->scratch);
    return ok;
}
