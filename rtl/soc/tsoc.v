`default_nettype none
// The whole console, the same on every board and in the simulator.
//
//   cpu -+-> video -- beam --+
//        +-> io <------------+     io: the system's registers, the flash, pads and UART
//        |    v flash        |
//        +-> sound <---------+
module tsoc #(
    parameter CLOCK_HZ  = 25_200_000,  // times the UART and the pads
    parameter DIRECTORY = 8'h10,       // where the flash directory is, in units of 64 KiB
    parameter SOUND     = 1            // 0 drops the mixer; games cannot tell
) (
    input  wire        clk,            // the pixel clock
    input  wire        rst,            // synchronous; at least 8 clocks

    output wire [3:0]  o_red,
    output wire [3:0]  o_green,
    output wire [3:0]  o_blue,
    output wire        o_hsync,        // active low
    output wire        o_vsync,        // active low
    output wire        o_de,

    output wire [15:0] o_left,         // signed, a new sample each line
    output wire [15:0] o_right,

    output wire        o_flash_cs_n,   // all four straight from flip-flops
    output wire        o_flash_sck,    // asks the board for a pulse in the clock's second half
    output wire        o_flash_io0,
    output wire        o_flash_io0_oe,
    input  wire [1:0]  i_flash_io,

    output wire        o_pad_latch,
    output wire        o_pad_clock,
    input  wire [1:0]  i_pad_data,     // asynchronous
    input  wire [7:0]  i_buttons,      // asynchronous; as PAD_IN.BUTTONS
    output wire        o_uart_tx,
    output wire [2:0]  o_phase,        // the PHASE register, for LEDs

    // For meters. Left open, they cost nothing.
    output wire [11:0] o_sprite_pixels,
    output wire        o_sprite_overflow,
    output wire        o_underrun
);
    wire        to_video, to_io, refill, write, flash_came, flash_claimed;
    wire        video_ready, io_ready, to_mixer, mixer_ready;
    wire [23:2] address;
    wire [31:0] data, video_data, io_data, flash_word;
    wire [1:0]  cache_size, cause;
    wire [24:2] fetch;
    wire        vblank, line_start, top_line, unused;

    tsoc_cpu cpu (
        .clk(clk), .rst(rst),
        .o_video(to_video), .o_io(to_io), .o_refill(refill), .o_write(write), .o_address(address),
        .o_data(data), .i_ready(video_ready || io_ready || mixer_ready),
        .i_video_data(video_data), .i_io_data(io_data),
        .i_flash_came(flash_came), .i_flash_word(flash_word),
        .i_cache_size(cache_size), .i_flash_claimed(flash_claimed),
        .o_cause(cause), .o_fetch(fetch)
    );

    tvid video (
        .clk(clk), .rst(rst),
        .i_wb_cyc(to_video), .i_wb_stb(to_video), .i_wb_we(write), .i_wb_adr(address[16:2]),
        .i_wb_dat(data), .o_wb_dat(video_data), .o_wb_ack(video_ready),
        .o_red(o_red), .o_green(o_green), .o_blue(o_blue),
        .o_hsync(o_hsync), .o_vsync(o_vsync), .o_de(o_de),
        .o_vblank(vblank), .o_line_start(line_start), .o_top_line(top_line),
        .o_sprite_pixels(o_sprite_pixels), .o_sprite_overflow(o_sprite_overflow)
    );

    wire        fed, urgent, burst, voice_read, voice_done;
    wire [23:1] voice_address;
    wire [15:0] voice_data;

    tsoc_sound #(.SOUND(SOUND)) sound (
        .clk(clk), .rst(rst), .i_line_start(line_start), .i_top_line(top_line),
        .i_write(to_mixer), .i_address(address[9:2]), .i_data(data[23:0]), .o_ack(mixer_ready),
        .i_flash_claimed(flash_claimed), .o_fed(fed), .o_urgent(urgent), .o_burst(burst),
        .o_read(voice_read), .o_read_address(voice_address),
        .i_read_done(voice_done), .i_read_data(voice_data),
        .o_left(o_left), .o_right(o_right), .o_underrun(o_underrun)
    );

    tsoc_io #(.CLOCK_HZ(CLOCK_HZ), .DIRECTORY(DIRECTORY)) io (
        .clk(clk), .rst(rst),
        .i_vblank(vblank), .i_line_start(line_start),
        .i_request(to_io), .i_write(write), .i_address(address), .i_data(data[23:0]),
        .o_data(io_data), .o_ready(io_ready), .o_to_mixer(to_mixer),
        .i_refill(refill), .o_flash_came(flash_came), .o_flash_word(flash_word),
        .o_flash_claimed(flash_claimed), .o_cache_size(cache_size),
        .i_cause(cause), .i_fetch(fetch),
        .i_voices_fed(fed), .i_voices_urgent(urgent), .i_burst(burst), .i_voice_read(voice_read),
        .i_voice_address(voice_address), .o_voice_done(voice_done), .o_voice_data(voice_data),
        .o_flash_cs_n(o_flash_cs_n), .o_flash_sck(o_flash_sck), .o_flash_io0(o_flash_io0),
        .o_flash_io0_oe(o_flash_io0_oe), .i_flash_io(i_flash_io),
        .o_pad_latch(o_pad_latch), .o_pad_clock(o_pad_clock), .i_pad_data(i_pad_data),
        .i_buttons(i_buttons), .o_uart_tx(o_uart_tx), .o_phase(o_phase), .o_quiet(unused)
    );
endmodule
