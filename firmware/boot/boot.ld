/* The boot ROM. It has no variables, and a small stack at the bottom of RAM, where the stack of
   the program that it loads will be. */
OUTPUT_ARCH(riscv)
ENTRY(_start)

MEMORY {
    BOOT : ORIGIN = 0x20000, LENGTH = 1K
}

boot_stack_top = 0x10000 + 256;

SECTIONS {
    .text : {
        KEEP(*(.start))
        *(.text .text.* .rodata .rodata.* .srodata .srodata.*)
        /* Fills the rest. The code may be too long until the linker has shortened its calls. */
        . = MAX(ABSOLUTE(.), ORIGIN(BOOT) + LENGTH(BOOT));
    } > BOOT =0

    .data : { *(.data .data.* .sdata .sdata.* .bss .bss.* .sbss .sbss.*) }
    ASSERT(SIZEOF(.data) == 0, "the boot ROM can have no variables")
}
