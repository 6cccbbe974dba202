// The build puts this before a game's C file to learn how many bytes it saves on each machine. Each
// call whose size is a constant leaves that size in the assembly listing, for
// tools/builder/saved_sizes.c to read. Nothing that is compiled with this is ever run.
#ifndef TESSERA_HAL_MARK_SAVES_H
#define TESSERA_HAL_MARK_SAVES_H

#define TS_MARK_SAVE_(call, ...)                                                                   \
    extern __inline__ __attribute__((gnu_inline, always_inline)) _Bool call(__VA_ARGS__,           \
                                                                            __SIZE_TYPE__ size) {  \
        _Bool unknown;                                                                             \
        if (__builtin_constant_p(size)) {                                                          \
            __asm__ volatile(".ident \"tessera saves %0\"" : : "n"(size));                         \
        }                                                                                          \
        __asm__ volatile("" : "=r"(unknown) : "r"(data) : "memory");                               \
        return unknown;                                                                            \
    }

TS_MARK_SAVE_(ts_save_read, void *data)
TS_MARK_SAVE_(ts_save_write, const void *data)
TS_MARK_SAVE_(ts_slot_read, const char *name, void *data)
TS_MARK_SAVE_(ts_slot_write, const char *name, const void *data)

#endif
