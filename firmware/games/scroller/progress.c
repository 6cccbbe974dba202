// The levels that have been cleared stay open from one sitting to the next.
#include "scroller.h"

enum { SAVE_VERSION = 1 };

typedef struct {
    uint32_t version;
    progress_record progress;
} save_record;

progress_record progress;

void progress_load(void) {
    save_record save;
    ts_save_read(&save, sizeof save);
    progress = save.version == SAVE_VERSION ? save.progress : (progress_record){0};
}

void progress_note_clear(int number, int coins) {
    if (number < progress.cleared && coins <= progress.best_coins[number]) {
        return;
    }
    progress.cleared = ts_max(progress.cleared, number + 1);
    progress.best_coins[number] = ts_max(progress.best_coins[number], coins);
    if (!ts_save_write(&(save_record){SAVE_VERSION, progress}, sizeof(save_record))) {
        ts_log("there is no room to save the cleared levels");
    }
}
