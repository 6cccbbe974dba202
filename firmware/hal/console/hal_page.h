// Pages: code that runs seldom stays in flash, and takes turns in one window of RAM.
//
// A call to a HAL_PAGED function loads its page, which takes about a tenth of a frame unless it is
// the one loaded last, and afterwards brings back the page of any caller. Such a function takes at
// most eight words of arguments. console.ld lays the pages out, and page.S does the switching.
#ifndef TESSERA_HAL_PAGE_H
#define TESSERA_HAL_PAGE_H

#include <stdint.h>

// In the order of console.ld.
#define HAL_PAGE_PLAY 1
#define HAL_PAGE_QUERY 2
#define HAL_PAGE_SCENE 3
#define HAL_PAGE_BOOT 4
#define HAL_PAGE_MENU 5
#define HAL_PAGE_SAVE 6
#define HAL_PAGE_SLIDE 7
#define HAL_PAGE_TEXT 8

#define HAL_QUOTE_(text) #text
#define HAL_QUOTE(text) HAL_QUOTE_(text)

// For what only code on the same page uses. The linker refuses any other use.
#define HAL_ON_PAGE(page) __attribute__((section(".page." #page "." HAL_QUOTE(__LINE__))))

// Starts a function that any code may call: HAL_PAGED(SCENE, void, enter, (int how)) { ... }
// Its name goes to a stub, which holds its page and address.
#define HAL_PAGED(page, type, name, parameters)                                                    \
    type name parameters;                                                                          \
    __asm__(".pushsection .stub." #name ", \"ax\"\n"                                               \
            ".global " #name "\n" #name ": jal t1, hal_page_call\n"                                \
            ".word " #name "_paged + (" HAL_QUOTE(HAL_PAGE_##page) " << 24)\n"                     \
                                                                   ".popsection");                 \
    HAL_ON_PAGE(page) __attribute__((used)) static type name##_paged parameters

// The first call of all: `image` is the flash address of the program's first word.
void hal_pages_start(uint32_t image);

// Not from a function on another page.
void hal_page_load(int page);

#endif
