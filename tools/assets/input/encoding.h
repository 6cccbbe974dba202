// Text files as editors and spreadsheets save them.
#ifndef TESSERA_ASSETS_ENCODING_H
#define TESSERA_ASSETS_ENCODING_H

#include "tools/assets/job.h"

// Takes UTF-8, or UTF-16 that begins with its byte order mark. Gives UTF-8 in which each line ends
// in \n and each accent is joined to its letter. Refusals name the job's file and the line.
char *text_decode(job *j, bytes file);

// Takes spaces of any kind off the end, or off both ends, in place.
char *text_trim_end(char *text);
char *text_trim(char *text);

#endif
