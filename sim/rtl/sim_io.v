`default_nettype none
`include "sim_watched.vh"
// tsoc_io, with its pins packed as shim.h says.
module sim_io (
    input  wire        clk,
    input  wire        rst,
    input  wire [2:1]  i_beam,    // from sim_beam
    input  wire        i_request,
    input  wire        i_write,
    input  wire [21:0] i_address,
    input  wire [23:0] i_data,
    output wire [31:0] o_data,
    output wire        o_ready,
    output wire        o_to_mixer,
    output wire        o_quiet,
    input  wire        i_refill,
    output wire        o_flash_came,
    output wire [31:0] o_flash_word,
    output wire        o_flash_claimed,
    output wire [1:0]  o_cache_size,
    input  wire [1:0]  i_cause,
    input  wire [22:0] i_fetch,

    input  wire [3:0]  i_voices,  // from sim_sound
    input  wire [22:0] i_voice_address,
    output wire        o_voice_done,
    output wire [15:0] o_voice_data,

    input  wire [1:0]  i_flash_io,
    input  wire [1:0]  i_pad_data,
    input  wire [7:0]  i_buttons,
    output wire [11:0] o_watched
);
    wire       flash_cs_n, flash_sck, flash_io0, flash_io0_oe;
    wire       pad_latch, pad_clock, uart_tx;
    wire       underrun = 1'b0;  // the shim adds it
    wire [2:0] phase;
    assign o_watched = `SIM_WATCHED(1'b0);

    tsoc_io io (
        .clk(clk), .rst(rst),
        .i_vblank(i_beam[2]), .i_line_start(i_beam[1]),
        .i_request(i_request), .i_write(i_write), .i_address(i_address), .i_data(i_data),
        .o_data(o_data), .o_ready(o_ready), .o_to_mixer(o_to_mixer),
        .i_refill(i_refill), .o_flash_came(o_flash_came), .o_flash_word(o_flash_word),
        .o_flash_claimed(o_flash_claimed), .o_cache_size(o_cache_size),
        .i_cause(i_cause), .i_fetch(i_fetch),
        .i_voices_fed(i_voices[3]), .i_voices_urgent(i_voices[2]), .i_burst(i_voices[1]),
        .i_voice_read(i_voices[0]), .i_voice_address(i_voice_address),
        .o_voice_done(o_voice_done), .o_voice_data(o_voice_data),
        .o_flash_cs_n(flash_cs_n), .o_flash_sck(flash_sck), .o_flash_io0(flash_io0),
        .o_flash_io0_oe(flash_io0_oe), .i_flash_io(i_flash_io),
        .o_pad_latch(pad_latch), .o_pad_clock(pad_clock), .i_pad_data(i_pad_data),
        .i_buttons(i_buttons), .o_uart_tx(uart_tx), .o_phase(phase), .o_quiet(o_quiet)
    );
endmodule
