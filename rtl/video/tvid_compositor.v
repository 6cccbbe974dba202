`default_nettype none
`include "tvid_registers.vh"
`include "tvid_simulator.vh"
// Turns the pixels of the layers and the sprites into one colour: it decides what covers what,
// looks the colours up, and paints one over the other.
// Stages: s0 the sources are read, s1 choose, s2 palettes, s3 effects, s4 order, s5 paint.
//
// A *pass* paints one colour over another, and takes one dot. That is enough for the foremost
// layer's colour with a sprite's on top. A doubled pixel lasts two dots, and so gets two passes,
// which lets layer 1 be translucent too. The tile palette then gives both layers' colours in turn,
// and the second pass paints over the result of the first:
//
//   dot                                  even      odd                       even
//   the palette gives s4                 layer 1   layer 0
//   with the sprite in front of layer 1            layer 1 over layer 0      the sprite over that
//   with the sprite behind layer 1                 the sprite over layer 0   layer 1 over that
module tvid_compositor #(
    parameter TRANSLUCENCY = 1
) (
    input  wire        clk,
    input  wire        rst,

    input  wire        i_write,         // to PALETTE
    input  wire [8:0]  i_write_entry,
    input  wire [14:0] i_write_value,

    input  wire        i_show_picture,  // ENABLE
    input  wire [1:0]  i_show_layers,
    input  wire        i_show_affine,   // never with i_show_layers
    input  wire        i_show_sprites,
    input  wire        i_translucency,  // FEATURES
    input  wire        i_on_top,
    input  wire [23:0] i_effects_from,  // the tiles' in the low half, the sprites' in the high
    input  wire [23:0] i_effects_to,
    input  wire [29:0] i_effects_add,

    input  wire        i_composing,     // these four are tvid_timetable's
    input  wire        i_visible,       // the pixel in s5 is one of the screen's
    input  wire        i_two_passes,
    input  wire        i_odd_dot,

    input  wire [8:0]  i_back,          // s1: layer 0's {over, palette, index}
    input  wire [8:0]  i_front,         // layer 1's
    input  wire [7:0]  i_affine,        // {palette, index}
    input  wire [10:0] i_sprite,        // {on top, depth, palette, index}

    output reg  [11:0] o_color          // six clocks after s0, or eight with two passes
);
    localparam OVER = 8, DEPTH = 8, ON_TOP = 10;  // where they are in a layer's or a sprite's pixel
    localparam [1:0] NO_SPRITE = 2'd0, BEHIND_BOTH = 2'd1, IN_FRONT = 2'd3;  // depths
    localparam [7:0] BACKDROP = 8'd0;  // its palette entry

    // A pixel's *parts* are what is to be painted over its first colour, a bit each. With a single
    // pass, the first colour is already layer 1's wherever that has a pixel, and a sprite behind it
    // never gets its turn.
    localparam HAS_FRONT = 0, HAS_SPRITE = 1, SPRITE_BEHIND = 2;  // behind a pixel of layer 1
    reg [2:0] s2_parts, s3_parts, s4_parts;

    // ---- s1: choose

    reg [7:0] s2_tile_entry, s2_sprite_entry;

    always @(posedge clk) begin : choose
        reg [8:0]  back, front;
        reg [10:0] sprite;
        reg [7:0]  entry;
        reg [2:0]  parts;
        reg [1:0]  depth;
        reg        has_back, has_front;

        if (`TVID_SIM_GATE(i_composing)) begin
            back     = i_show_affine ? {1'b0, i_affine} : i_back;
            has_back = (i_show_layers[0] || i_show_affine) && back[3:0] != 4'd0;
            entry    = has_back ? back[7:0] : BACKDROP;
            parts    = 3'b000;

            {front, has_front} = 10'd0;
            if (`TVID_SIM_GATE(i_show_layers[1])) begin
                front     = i_front;
                has_front = i_show_layers[1] && front[3:0] != 4'd0;
                if (has_front) begin
                    parts[HAS_FRONT] = i_two_passes;
                    if (!i_two_passes || i_odd_dot) entry = front[7:0];
                end
            end

            sprite = i_sprite;
            depth  = sprite[DEPTH+:2];
            if (`TVID_SIM_GATE(sprite != 11'd0)) begin
                s2_sprite_entry <= sprite[7:0];
                if (i_show_sprites && depth != NO_SPRITE) begin
                    if (i_on_top && sprite[ON_TOP]) begin
                        parts[HAS_SPRITE] = 1'b1;
                    end else begin
                        parts[HAS_SPRITE] = !(has_back && (back[OVER] || depth == BEHIND_BOTH));
                        parts[SPRITE_BEHIND] = has_front && (front[OVER] || depth != IN_FRONT);
                    end
                end
            end

            s2_tile_entry <= entry;
            s2_parts      <= parts;
        end
    end

    // ---- s2: palettes, and s3: effects. With two passes, s4 keeps its parts and its sprite's
    // colour for both.

    always @(posedge clk) begin
        if (`TVID_SIM_GATE(i_composing)) begin
            if (!(i_two_passes && i_odd_dot)) s4_parts <= s3_parts;
            s3_parts <= s2_parts;
        end
    end

    wire [14:0] s4_tile, s4_sprite;  // {blend, colour}
    tvid_palette tiles (
        .clk(clk), .i_write(i_write && !i_write_entry[8]), .i_write_entry(i_write_entry[7:0]),
        .i_write_value(i_write_value),
        .i_from(i_effects_from[11:0]), .i_to(i_effects_to[11:0]), .i_add(i_effects_add[14:0]),
        .i_read(`TVID_SIM_GATE(i_composing)), .i_entry(s2_tile_entry),
        .i_advance(`TVID_SIM_GATE(i_composing)), .o_value(s4_tile)
    );
    tvid_palette sprites (
        .clk(clk), .i_write(i_write && i_write_entry[8]), .i_write_entry(i_write_entry[7:0]),
        .i_write_value(i_write_value),
        .i_from(i_effects_from[23:12]), .i_to(i_effects_to[23:12]), .i_add(i_effects_add[29:15]),
        .i_read(`TVID_SIM_GATE(s2_parts[HAS_SPRITE])), .i_entry(s2_sprite_entry),
        .i_advance(`TVID_SIM_GATE(s3_parts[HAS_SPRITE]) ? !(i_two_passes && i_odd_dot) : 1'b0),
        .o_value(s4_sprite)
    );

    // ---- s4: put the colours in order, and s5: paint

    reg [14:0] s4_front;  // layer 1's s4_tile, kept while the palette goes on to layer 0

    reg        s5_has_top;
    reg [11:0] s5_top, s5_under;
    reg        s5_light;
    reg [1:0]  s5_under_quarters;

    // One channel. The result is a sum of four quarters. The first quarter is always of `top`. Bit
    // 0 of s5_under_quarters makes the second of `under`, and bit 1 the other two. Light takes two
    // quarters of each and skips the last halving, which gives their sum.
    function [3:0] painted(input [3:0] top, input [3:0] under);
        reg [4:0] sum;
        begin
            sum     = {1'b0, top} + {1'b0, s5_under_quarters[0] ? under : top} + 5'd1;
            sum     = {1'b0, sum[4:1]} + {1'b0, s5_under_quarters[1] ? under : top};
            painted = !s5_light ? sum[4:1] : sum[4] ? 4'd15 : sum[3:0];
        end
    endfunction

    always @(posedge clk) begin : paint
        reg [11:0] color;
        reg [14:0] top;
        reg        had_top, has_top, sprites_turn;

        if (`TVID_SIM_GATE(i_composing)) begin
            color   = s5_under;
            had_top = s5_has_top;
            if (TRANSLUCENCY != 0 ? `TVID_SIM_GATE(had_top) : had_top) begin
                color = s5_top;
                if (TRANSLUCENCY != 0 && `TVID_SIM_GATE(s5_under_quarters != 2'd0)) begin
                    color = {
                        painted(s5_top[11:8], s5_under[11:8]), painted(s5_top[7:4], s5_under[7:4]),
                        painted(s5_top[3:0], s5_under[3:0])
                    };
                end
            end

            if (`TVID_SIM_GATE(had_top || s4_parts != 3'b000)) begin
                sprites_turn = s4_parts[SPRITE_BEHIND] == (i_two_passes && i_odd_dot);
                has_top = sprites_turn ? s4_parts[HAS_SPRITE] : s4_parts[HAS_FRONT];
                top     = sprites_turn ? s4_sprite : s4_front;
                if (!i_translucency) top[`VID_PALETTE_BLEND] = `VID_PALETTE_BLEND_OPAQUE;
                // With nothing to paint, add black as light. That saves a way round the adders.
                if (!has_top) top = {`VID_PALETTE_BLEND_LIGHT, 12'h000};
                s5_has_top        <= has_top;
                s5_top            <= top[11:0];
                s5_light          <= top[14];
                s5_under_quarters <= top[14] ? 2'd2 : top[13:12];
            end

            if (i_two_passes && !i_odd_dot) begin  // the first pass is done
                s5_under <= color;
                s4_front <= s4_tile;
            end else begin
                s5_under <= s4_tile[11:0];
                o_color  <= color;
            end
        end
        if (!i_visible || !i_show_picture || rst) o_color <= 12'h000;
    end
endmodule
