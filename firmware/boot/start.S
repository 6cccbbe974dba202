// The boot ROM's two entries. Both call boot() with a0 = the ROM to start, or 0 after a reset.
    .section .start, "ax"
    .global _start
_start:
    li      a0, 0
    la      sp, boot_stack_top // hal_boot() enters here
    j       boot
