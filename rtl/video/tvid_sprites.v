`default_nettype none
// The sprite engine, a pipeline of whole lines: while line n is shown, line n + 1 is drawn and
// line n + 2 is scanned.
//
//   attributes -> scan -> stack -> draw -> buffer -> o_pixel
//                                   ^ VRAM
module tvid_sprites #(
    parameter SPRITES = 256  // 1 to 256
) (
    input  wire        clk,
    input  wire        i_odd_line,
    input  wire        i_line_start,
    input  wire        i_line_end,
    input  wire        i_frame_start,

    input  wire        i_scan_restart,    // from tvid_timetable
    input  wire        i_scan_shown,
    input  wire [9:0]  i_scan_row,
    input  wire        i_scan_step,
    input  wire [9:0]  i_scan_number,
    input  wire        i_sprite_slot,
    input  wire        i_wipe,
    input  wire [7:0]  i_wipe_quad,

    input  wire [10:0] i_shift_x,
    input  wire [9:0]  i_shift_y,

    input  wire        i_write,           // to a sprite's register
    input  wire [8:0]  i_target,
    input  wire [31:0] i_data,

    output wire [13:0] o_address,         // to VRAM, and its output
    input  wire [15:0] i_low,
    input  wire [15:0] i_high,

    input  wire        i_read,            // for the compositor
    input  wire [9:0]  i_x,
    output wire [10:0] o_pixel,           // a clock after i_x: {on top, depth, palette, index}

    output reg         o_frame_overflow,  // STATUS.OVERFLOW
    output wire        o_line_overflow,   // these two describe line n + 2 as line n + 1 begins
    output reg  [11:0] o_line_pixels
);
    reg       scan;
    reg [9:0] scan_y;
    always @(posedge clk) begin
        if (i_scan_restart) begin
            scan   <= i_scan_shown;
            scan_y <= i_scan_row - i_shift_y;
        end
    end

    wire        push, address_ready, push_flip;
    wire [10:0] push_edge;
    wire [7:0]  push_last_column;
    wire [3:0]  push_clear;
    wire [6:0]  push_look;
    wire [13:0] push_address;
    tvid_sprite_scan #(.SPRITES(SPRITES)) scanner (
        .clk(clk), .i_restart(i_scan_restart), .i_step(i_scan_step), .i_number(i_scan_number),
        .i_scan(scan), .i_y(scan_y), .i_shift_x(i_shift_x),
        .i_write(i_write), .i_target(i_target), .i_data(i_data),
        .o_push(push), .o_edge(push_edge), .o_last_column(push_last_column),
        .o_flip(push_flip), .o_clear(push_clear), .o_look(push_look),
        .o_address_ready(address_ready), .o_address(push_address), .o_overflow(o_line_overflow)
    );

    wire        empty, peek, pop, flip;
    wire [10:0] streak_edge;
    wire [7:0]  last_column;
    wire [3:0]  clear;
    wire [6:0]  look;
    wire [13:0] first_address;
    tvid_sprite_stack #(.STREAK_BITS(31)) stack (
        .clk(clk), .i_odd_line(i_odd_line), .i_line_end(i_line_end),
        .i_push(push), .i_streak({push_edge, push_last_column, push_flip, push_clear, push_look}),
        .i_address_ready(address_ready), .i_address(push_address),
        .o_empty(empty), .i_peek(peek), .o_address(first_address),
        .i_pop(pop), .o_streak({streak_edge, last_column, flip, clear, look})
    );

    wire        draw;
    wire [5:0]  quad;
    wire [15:0] pixels;
    wire [3:0]  in_width;
    tvid_sprite_draw drawer (
        .clk(clk), .i_sprite_slot(i_sprite_slot), .i_line_start(i_line_start),
        .i_empty(empty), .o_peek(peek), .i_first_address(first_address),
        .o_pop(pop), .i_last_column(last_column),
        .o_address(o_address), .i_low(i_low), .i_high(i_high),
        .o_valid(draw), .o_quad(quad), .o_pixels(pixels), .o_inside(in_width)
    );

    tvid_sprite_buffer buffer (
        .clk(clk), .i_odd_line(i_odd_line),
        .i_draw(draw), .i_edge(streak_edge), .i_quad(quad), .i_pixels(pixels),
        .i_inside(in_width), .i_flip(flip), .i_clear(clear), .i_look(look),
        .i_wipe(i_wipe), .i_wipe_quad(i_wipe_quad),
        .i_read(i_read), .i_x(i_x), .o_pixel(o_pixel)
    );

    always @(posedge clk) begin
        if (push) o_line_pixels <= o_line_pixels + {4'd0, push_last_column} + 12'd1;
        if (i_scan_restart) o_line_pixels <= 12'd0;
        if (i_line_end && o_line_overflow) o_frame_overflow <= 1'b1;
        if (i_frame_start) o_frame_overflow <= 1'b0;
    end
endmodule
