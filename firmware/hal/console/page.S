// Switches the pages of hal_page.h. Calls pass through here, so it keeps to the t registers.
//
// tp holds the page of the innermost paged function that has not returned, or 0. Compiled code
// never touches it, and crash reports and profiles read it to tell the pages apart.
    .cfi_sections .debug_frame
    .section .sbss.pages, "aw", @nobits
    .balign 4
image:  .space 4 // add a load address to get a flash address
loaded: .space 4 // the page in the window

    .section .text.pages, "ax"
    .global hal_pages_start, hal_page_load, hal_page_call

hal_pages_start:
    la      t0, __stack_top
    sub     a0, a0, t0
    sw      a0, image, t0
    li      tp, 0
    ret

// A stub jumps here, with t1 at its word.
hal_page_call:
    .cfi_startproc
    addi    sp, sp, -16
    .cfi_def_cfa_offset 16
    sw      ra, 0(sp)
    sw      tp, 4(sp)
    .cfi_offset ra, -16
    .cfi_offset tp, -12
    lbu     tp, 3(t1)
    mv      t2, tp
    jal     load
    lhu     t0, 0(t1)
    la      t1, __ram
    add     t0, t0, t1
    jalr    t0
    lw      ra, 0(sp)
    lw      tp, 4(sp)
    addi    sp, sp, 16
    .cfi_def_cfa_offset 0
    .cfi_restore ra
    .cfi_restore tp
    mv      t2, tp
    bnez    t2, load
    ret
    .cfi_endproc
    .size   hal_page_call, . - hal_page_call

hal_page_load:
    mv      t2, a0

// Loads page t2, and leaves t1 alone.
load:
    lw      t0, loaded
    beq     t0, t2, 3f
    sw      t2, loaded, t0
    slli    t2, t2, 3
    la      t0, __page_table - 8
    add     t0, t0, t2
    lw      t3, 0(t0)
    lw      t4, 4(t0)
    la      t5, __page_window
    add     t4, t4, t5
    lw      t0, image
    add     t3, t3, t0
    lw      t6, hal_flash_port
    sw      t3, 0(t6)
    j       2f
1:  lw      t0, 4(t6)
    sw      t0, 0(t5)
    addi    t5, t5, 4
2:  bltu    t5, t4, 1b
3:  ret
    .size   hal_page_load, . - hal_page_load
