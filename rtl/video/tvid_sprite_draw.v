`default_nettype none
// Takes streaks off the stack and reads their pixels from VRAM: a word of eight in each sprite
// slot, with no gap between streaks. The word arrives as two *quads* of four pixels, one a clock.
// Stages: s0 the word is read, s1 its quads leave.
module tvid_sprite_draw (
    input  wire        clk,
    input  wire        i_sprite_slot,
    input  wire        i_line_start,

    input  wire        i_empty,          // these five are tvid_sprite_stack's
    output wire        o_peek,           // asks where the next streak's pixels are,
    input  wire [13:0] i_first_address,  // which is here a clock later
    output wire        o_pop,            // asks for the rest of that streak, with its first read
    input  wire [7:0]  i_last_column,    // its width less 1

    output wire [13:0] o_address,
    input  wire [15:0] i_low,            // VRAM's output
    input  wire [15:0] i_high,

    output reg         o_valid,          // a quad is here
    output reg  [5:0]  o_quad,           // counts from 0 in each streak
    output wire [15:0] o_pixels,         // in the image's order
    output wire [3:0]  o_inside          // for each of them: it is within the sprite's width
);
    reg       s0_valid;
    reg [4:0] s0_count;  // words of this streak read so far

    wire s0_read = s0_valid && i_sprite_slot;
    wire s1_low  = o_valid && !o_quad[0];  // the first of a word's two quads is leaving

    assign o_address = i_first_address + {9'd0, s0_count};
    assign o_pop     = s0_read && s0_count == 5'd0;
    assign o_peek    = i_line_start || s1_low && o_quad[5:1] == i_last_column[7:3];

    always @(posedge clk) begin
        o_valid <= s0_read || s1_low;
        if (s0_read) o_quad <= {s0_count, 1'b0};
        if (s1_low) begin
            o_quad[0] <= 1'b1;
            s0_count  <= s0_count + 5'd1;
        end
        if (o_peek) begin
            s0_valid <= !i_empty;
            s0_count <= 5'd0;
        end
    end

    // Only a streak's last word can reach past its last column.
    wire [7:0] s1_inside = o_quad[5:1] == i_last_column[7:3] ? 8'hff >> ~i_last_column[2:0] : 8'hff;
    assign o_inside = s1_inside[{o_quad[0], 2'd0}+:4];
    assign o_pixels = o_quad[0] ? i_high : i_low;
endmodule
