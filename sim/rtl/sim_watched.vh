// The signals whose every change the C side must see, packed so that one comparison finds it.
// shim.h names the bits.
`define SIM_WATCHED(video_request) { \
    underrun, video_request, phase, uart_tx, pad_clock, pad_latch, \
    flash_io0_oe, flash_io0, flash_sck, flash_cs_n }
