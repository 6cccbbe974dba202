/* A program in the console's RAM. The stack lies at the bottom, so that an overflow leaves the
   memory map and faults instead of overwriting something. --defsym=__stack_size=N resizes it. */
OUTPUT_ARCH(riscv)
ENTRY(_start)

MEMORY {
    RAM : ORIGIN = 0x10000, LENGTH = 64K
}

PHDRS {
    code PT_LOAD;
    data PT_LOAD;
    play PT_LOAD;
    query PT_LOAD;
    scene PT_LOAD;
    boot PT_LOAD;
    menu PT_LOAD;
    save PT_LOAD;
    slide PT_LOAD;
    messages PT_LOAD;
    variables PT_LOAD;
}

PROVIDE(__stack_size = 4K);
__ram = ORIGIN(RAM);
__stack_top = __ram + __stack_size;

SECTIONS {
    .text __stack_top : {
        KEEP(*(.start))
        *(.text .text.*)
    } > RAM :code

    .stubs : { *(.stub.*) } > RAM :code

    .data : {
        . = ALIGN(4);
        __page_table = .;
        LONG(LOADADDR(.play)) LONG(SIZEOF(.play))
        LONG(LOADADDR(.query)) LONG(SIZEOF(.query))
        LONG(LOADADDR(.scene)) LONG(SIZEOF(.scene))
        LONG(LOADADDR(.boot)) LONG(SIZEOF(.boot))
        LONG(LOADADDR(.menu)) LONG(SIZEOF(.menu))
        LONG(LOADADDR(.save)) LONG(SIZEOF(.save))
        LONG(LOADADDR(.slide)) LONG(SIZEOF(.slide))
        LONG(LOADADDR(.messages)) LONG(SIZEOF(.messages))
        *(.rodata .rodata.*)
        *(.data .data.*)
        *(.srodata .srodata.*)
        *(.sdata .sdata.*)
        . = ALIGN(16);
    } > RAM :data

    /* The pages of hal_page.h all run in one window. In the image they follow each other, so they
       arrive on top of the variables, which start.S then clears. */
    __page_window = .;
    OVERLAY __page_window : NOCROSSREFS AT(__page_window) {
        .play { *(.page.PLAY.*) } :play
        .query { *(.page.QUERY.*) } :query
        .scene { *(.page.SCENE.*) } :scene
        .boot { *(.page.BOOT.*) } :boot
        .menu { *(.page.MENU.*) } :menu
        .save { *(.page.SAVE.*) } :save
        .slide { *(.page.SLIDE.*) } :slide
    }
    __page_window_end = .;
    __page_bytes = SIZEOF(.play) + SIZEOF(.query) + SIZEOF(.scene) + SIZEOF(.boot) + SIZEOF(.menu) +
        SIZEOF(.save) + SIZEOF(.slide);
    .messages __page_window : AT(__page_window + __page_bytes) {
        *(.page.TEXT.*)
        . = ALIGN(4);
    } :messages
    . = MAX(__page_window + SIZEOF(.messages), __page_window_end);
    __image_end = __page_window + __page_bytes + SIZEOF(.messages);
    ASSERT(__image_end <= ORIGIN(RAM) + LENGTH(RAM),
           "the game's code and constants do not fit in RAM")

    .bss ALIGN(16) (NOLOAD) : AT(ALIGN(__image_end, 16)) {
        __bss_start = .;
        __global_pointer$ = . + 0x800;
        *(.sbss .sbss.*)
        *(.bss .bss.* COMMON)
        . = ALIGN(16);
        __bss_end = .;
    } > RAM :variables

    /DISCARD/ : { *(.eh_frame .eh_frame_hdr .note.*) }
}

NOCROSSREFS_TO(.play .text .data)
NOCROSSREFS_TO(.query .text .data)
NOCROSSREFS_TO(.scene .text .data)
NOCROSSREFS_TO(.boot .text .data)
NOCROSSREFS_TO(.menu .text .data)
NOCROSSREFS_TO(.save .text .data)
NOCROSSREFS_TO(.slide .text .data)
