/* A program for the console. As it stands, this script puts all of it in RAM, and does not ask
   whether it fits. When it does not, `tessera build` writes a copy with another CHOICE, and what
   that leaves out runs from flash.

   From the bottom of RAM: the stack, code and constants, variables, the heap, the cache. A stack
   that overflows thus leaves the memory map, and faults instead of overwriting something. */
OUTPUT_ARCH(riscv)
ENTRY(_start)

__ram = 0x10000;
__ram_end = __ram + 64K;
__flash = 0x1000000;

PROVIDE(__stack_size = 4K);
__stack_top = __ram + __stack_size;

SECTIONS {
    /DISCARD/ : { *(.eh_frame .eh_frame_hdr .note.*) }

    .text __stack_top : {
        KEEP(*(.start))
        /* The hardware layer opens the window on the flash, and works while a save closes it. */
        *(.pinned.*)
        *libgcc.a:save-restore.o(.text)
        . = ALIGN(4);
        __movable = .;
        /* The game's own code is kept together here and in flash, for crash reports. */
        /* CHOICE */
        __cache_size = ABSOLUTE(0);
        EXCLUDE_FILE(*/engine.o *.a:*) *(.text .text.*)
        __game_ram_end = .;
        *(.text .text.*)
        INPUT_SECTION_FLAGS(SHF_ALLOC & !SHF_WRITE) *(*)
        /* END OF CHOICE */
        . = ALIGN(4);
        __movable_end = .;
    }

    /* Small variables are reached in one instruction, from the global pointer. */
    .data : {
        __constructors = .;
        KEEP(*(SORT_BY_INIT_PRIORITY(.init_array.*)))
        KEEP(*(.init_array))
        __constructors_end = .;
        *(.data .data.*)
        __global_pointer$ = . + 0x800;
        *(.sdata .sdata.*)
    }

    /* The linker allows for a section's own alignment, and for no other gap, when it judges what
       the global pointer will reach. */
    .bss (NOLOAD) : ALIGN(16) {
        __bss_start = .;
        *(.sbss .sbss.*)
        *(.bss .bss.* COMMON)
        . = ALIGN(16);
        __bss_end = .;
    }
    __heap_start = __bss_end;
    __heap_end = __ram_end - __cache_size;

    .flash __flash : {
        EXCLUDE_FILE(*/engine.o *.a:*) *(.text .text.*)
        __game_flash_end = .;
        /* Code that lies together cannot push its own lines out of the cache. */
        /* TOGETHER */
        *(.text .text.*)
        INPUT_SECTION_FLAGS(SHF_ALLOC & !SHF_WRITE) *(*)
    }
}
