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
}

PROVIDE(__stack_size = 4K);
__stack_top = ORIGIN(RAM) + __stack_size;

SECTIONS {
    .text __stack_top : {
        KEEP(*(.start))
        *(.text .text.*)
    } > RAM :code

    .data : {
        *(.rodata .rodata.*)
        *(.data .data.*)
        __global_pointer$ = . + 0x800;
        *(.srodata .srodata.*)
        *(.sdata .sdata.*)
        . = ALIGN(16);
    } > RAM :data

    .bss (NOLOAD) : ALIGN(16) {
        __bss_start = .;
        *(.sbss .sbss.*)
        *(.bss .bss.* COMMON)
        . = ALIGN(16);
        __bss_end = .;
    } > RAM :data

    /DISCARD/ : { *(.eh_frame .eh_frame_hdr .note.*) }
}
