`default_nettype none
`include "tvid_registers.vh"
`include "tvid_simulator.vh"
// Holds the sprites' registers, and finds the sprites that cross a line, in order and up to the
// sprite limit. It takes two clocks for each sprite. Each one that it finds leaves as a *streak*:
// one row of one sprite.
// Stages: s0 the registers are read, s1 the row and the limit are checked, s2 o_push, s3 the row's
// address is multiplied out, s4 o_address_ready.
module tvid_sprite_scan #(
    parameter SPRITES = 256  // 1 to 256
) (
    input  wire        clk,
    input  wire        i_restart,        // some time before sprite 0
    input  wire        i_step,           // every other clock
    input  wire [9:0]  i_number,         // of the sprite to look at
    input  wire        i_scan,           // the line is one that will be shown
    input  wire [9:0]  i_y,              // its row of the picture, shift included
    input  wire [10:0] i_shift_x,

    input  wire        i_write,          // to a sprite's register
    input  wire [8:0]  i_target,         // {sprite, 0 for ACROSS or 1 for DOWN}
    input  wire [31:0] i_data,

    output reg         o_push,           // a streak is here
    output wire [10:0] o_edge,           // its left column or, flipped, the one past its right
    output wire [7:0]  o_last_column,    // these three as in ACROSS
    output wire        o_flip,
    output wire [3:0]  o_clear,
    output wire [6:0]  o_look,           // {on top, depth, palette}
    output reg         o_address_ready,  // two clocks after o_push
    output reg  [13:0] o_address,        // where the streak's pixels are
    output reg         o_overflow        // from the first sprite that drops until i_restart
);
    // The sprite limit. A *unit* is one of a line's 287 sprite slots, and this many are promised:
    // enough for 138 sprites that are 16 pixels wide. Even a narrow sprite counts as two, so that a
    // line never has more streaks than tvid_sprite_stack can hold.
    localparam [8:0] UNITS = 9'd276;

    wire [7:0] s0_sprite = i_number[7:0];
    wire s0_valid = i_scan && i_step && i_number < SPRITES[9:0];

    // These two hold still through s1 and s2.
    wire [31:0] across;
    wire [31:0] down;
    tvid_ram #(.ADDRESS_BITS(8), .DATA_BITS(32)) acrosses (
        .clk(clk),
        .i_write(i_write && !i_target[0]), .i_write_address(i_target[8:1]),
        .i_data(i_data),
        .i_read(s0_valid), .i_read_address(s0_sprite), .o_data(across)
    );
    tvid_ram #(.ADDRESS_BITS(8), .DATA_BITS(32)) downs (
        .clk(clk),
        .i_write(i_write && i_target[0]), .i_write_address(i_target[8:1]),
        .i_data(i_data),
        .i_read(s0_valid), .i_read_address(s0_sprite), .o_data(down)
    );

    reg        s1_valid;
    reg [7:0]  s2_row;
    reg        s3_valid;
    reg [7:0]  s3_row;
    reg [5:0]  s3_row_words;
    reg [13:0] s3_image;
    reg [8:0]  units_left;

    assign o_last_column = across[`VID_SPRITE_ACROSS_LAST_COLUMN];
    assign o_flip        = across[`VID_SPRITE_ACROSS_FLIP_H];
    assign o_clear       = across[`VID_SPRITE_ACROSS_CLEAR];
    assign o_look        = {
        across[`VID_SPRITE_ACROSS_ON_TOP], across[`VID_SPRITE_ACROSS_DEPTH],
        across[`VID_SPRITE_ACROSS_PALETTE]
    };
    assign o_edge = across[`VID_SPRITE_ACROSS_X] + i_shift_x
                    + (o_flip ? {3'd0, o_last_column} + 11'd1 : 11'd0);

    wire [7:0] last_row = down[`VID_SPRITE_DOWN_LAST_ROW];

    always @(posedge clk) begin : stages
        reg [9:0] row;
        reg [4:0] extra_units;  // beyond the first
        reg [9:0] rest;         // the units left after this sprite; negative if it does not fit

        s1_valid <= s0_valid;

        o_push <= 1'b0;
        if (s1_valid) begin
            row = i_y - down[`VID_SPRITE_DOWN_Y];
            if (across[`VID_SPRITE_ACROSS_DEPTH] != 2'd0 && row <= {2'd0, last_row}) begin
                extra_units = o_last_column[7:3] == 5'd0 ? 5'd1 : o_last_column[7:3];
                rest        = {1'b0, units_left} + ~{5'd0, extra_units};  // ~n is -(n + 1)
                units_left <= rest[8:0];
                s2_row     <= row[7:0];
                if (rest[9] || o_overflow) o_overflow <= 1'b1;
                else o_push <= 1'b1;
            end
        end

        s3_valid <= o_push;
        if (`TVID_SIM_GATE(o_push)) begin
            s3_row       <= across[`VID_SPRITE_ACROSS_FLIP_V] ? last_row - s2_row : s2_row;
            s3_row_words <= {1'b0, o_last_column[7:3]} + 6'd1;
            s3_image     <= down[`VID_SPRITE_DOWN_WORD];
        end

        o_address_ready <= s3_valid;
        if (`TVID_SIM_GATE(s3_valid)) o_address <= s3_image + s3_row * s3_row_words;

        if (i_restart) begin
            units_left <= UNITS;
            o_overflow <= 1'b0;
        end
    end
endmodule
