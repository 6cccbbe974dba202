// Where the files that a run writes may go.
#ifndef TESSERA_FRONT_RUN_FILES_H
#define TESSERA_FRONT_RUN_FILES_H

#include "sim/sim.h"

// Finds out now, not after an hour's play, whether a run's files can be written without harm. If
// not, it says why. `save_path` may be null.
bool run_files_claim(const sim_options *options, const char *save_path);

// FOLDER/STEM-N.EXTENSION, with the lowest N from 1 for which neither that file nor a PNG of the
// same name exists. The result goes to g_free().
char *run_files_fresh_path(const char *folder, const char *stem, const char *extension);

#endif
