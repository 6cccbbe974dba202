# Compiles the parts of picolibc that games get, for one machine. mk/c-library.mk runs this once the
# source is there, and sets SOURCE, INCLUDE, INTO, MACHINE and COMPILE.

in = $(patsubst %,$1/%.c,$2)
matching = $(patsubst $(SOURCE)/%,%,$(wildcard $(addprefix $(SOURCE)/,$1)))

# These give other results in other libraries, so a native game gets them too.
PARTS_native := libc/search/qsort.c libc/search/bsearch.c \
    $(call in,libc/stdlib,rand srand rand_r random srandom rand48 srand48 drand48 erand48 \
        lrand48) \
    libm/common/signgam.c \
    $(filter-out %_j0.c %_j1.c %_jn.c %_drem.c %_scalb.c %_signif.c %_getpayload.c %_data.c \
        $(call in,libm/common,sf_exp sf_exp2 sf_log sf_log2 sf_pow math_errl_%), \
        $(call matching,libm/math/k*.c libm/math/s_*.c libm/math/sf_*.c libm/math/sr*.c \
            libm/common/s_*.c libm/common/sf_*.c libm/common/math_*.c))

PARTS_console := $(PARTS_native) libc/errno/errno.c libc/picolib/picosbrk.c \
    libc/machine/riscv/setjmp.S libc/misc/ffs.c \
    $(call in,libc/ctype,ctype_ isalnum isalpha isascii isblank iscntrl isdigit islower isprint \
        ispunct isspace isupper isxdigit toascii tolower toupper) \
    $(call in,libc/stdlib,abs labs llabs imaxabs atof atoi atol atoll aligned_alloc reallocarray \
        getenv getenv_r environ itoa utoa \
        $(addprefix nano-malloc-,malloc calloc realloc free memalign posix_memalign mallinfo)) \
    $(call in,libc/string,bzero memccpy memchr memmem mempcpy memrchr stpcpy stpncpy strcasecmp \
        strcasestr strcat strchr strchrnul strcoll strcpy strcspn strdup strerror strlcat strlcpy \
        strncasecmp strncat strncpy strndup strnlen strpbrk strrchr strsep strspn strstr strtok \
        strtok_r strxfrm u_strerr bcmp bcopy index rindex ffsl ffsll strnstr strlwr strupr) \
    $(call in,libc/tinystdio,printf vprintf fprintf sprintf vsprintf asprintf vasprintf puts \
        putchar fputc fputs fwrite fflush setbuf setvbuf perror filestrput filestrputalloc \
        feof ferror clearerr sscanf vsscanf vfscanf fgetc ungetc filestrget matchcaseprefix \
        strtol strtoul strtoll strtoull strtoimax strtoumax strtod strtof \
        atod_ryu atof_ryu ryu_table ryu_log2pow5 ryu_log10 ryu_pow5bits ryu_umul128 ryu_divpow2)

# Debug information is only what a crash report needs. Its warnings are not ours to mend.
FLAGS := -std=gnu11 -Os -g1 -w -fno-builtin -ffp-contract=off -D_LIBC -DINTERNAL_NEWLIB \
    -ffile-prefix-map=$(SOURCE)=picolibc -I$(INCLUDE) -I$(SOURCE)/libm/common

.PHONY: objects
objects: $(patsubst %,$(INTO)/%.o,$(PARTS_$(MACHINE)))

$(INTO)/%.o: $(SOURCE)/%
	@mkdir -p $(@D) && $(COMPILE) $(FLAGS) -I$(<D) -c $< -o $@
