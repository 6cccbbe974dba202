// Switches the pages of hal_page.h. Calls pass through here, so it keeps to the t registers.
    .section .sbss.pages, "aw", @nobits
    .balign 4
image:  .space 4 // add a load address to get a flash address
loaded: .space 4 // the page in the window
active: .space 4 // the page of the innermost paged function that has not returned, or 0

    .section .text.pages, "ax"
    .global hal_pages_start, hal_page_load, hal_page_call

hal_pages_start:
    la      t0, __stack_top
    sub     a0, a0, t0
    sw      a0, image, t0
    ret

// A stub jumps here, with t1 at its word.
hal_page_call:
    addi    sp, sp, -16
    sw      ra, 0(sp)
    lw      t0, active
    sw      t0, 4(sp)
    lbu     t2, 3(t1)
    sw      t2, active, t0
    jal     load
    lhu     t0, 0(t1)
    la      t1, __ram
    add     t0, t0, t1
    jalr    t0
    lw      ra, 0(sp)
    lw      t2, 4(sp)
    addi    sp, sp, 16
    sw      t2, active, t0
    bnez    t2, load
    ret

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
