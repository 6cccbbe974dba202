`default_nettype none
`include "tvid_registers.vh"
`include "tvid_simulator.vh"
// Half of PALETTE, the tiles' or the sprites', with the colour effect that belongs to it.
// Stages: s0 the entry is read, s1 its colour is replaced, added to and clamped.
module tvid_palette (
    input  wire        clk,

    input  wire        i_write,
    input  wire [7:0]  i_write_entry,
    input  wire [14:0] i_write_value,

    input  wire [11:0] i_from,     // the EFFECT registers
    input  wire [11:0] i_to,
    input  wire [14:0] i_add,

    input  wire        i_read,     // s0
    input  wire [7:0]  i_entry,    // {palette, index}
    input  wire        i_advance,  // s1: without it, the output holds
    output reg  [14:0] o_value     // {blend, colour}, two clocks after i_entry
);
    wire [14:0] s1_value;
    tvid_ram #(.ADDRESS_BITS(8), .DATA_BITS(15)) colors (
        .clk(clk), .i_write(i_write), .i_write_address(i_write_entry), .i_data(i_write_value),
        .i_read(i_read), .i_read_address(i_entry), .o_data(s1_value)
    );

    function [3:0] added(input [3:0] level, input [4:0] add);
        reg [4:0] sum;  // bit 4 says that it left 0..15, and the sign of `add` says which way
        begin
            sum   = {1'b0, level} + add;
            added = sum[4] ? {4{!add[4]}} : sum[3:0];
        end
    endfunction

    always @(posedge clk) begin : effect
        reg [11:0] color;

        if (i_advance) begin
            color = s1_value[11:0] == i_from ? i_to : s1_value[11:0];
            if (`TVID_SIM_GATE(i_add != 15'd0)) begin
                color = {
                    added(color[`VID_PALETTE_RED], i_add[`VID_EFFECT_ADD_RED]),
                    added(color[`VID_PALETTE_GREEN], i_add[`VID_EFFECT_ADD_GREEN]),
                    added(color[`VID_PALETTE_BLUE], i_add[`VID_EFFECT_ADD_BLUE])
                };
            end
            o_value <= {s1_value[`VID_PALETTE_BLEND], color};
        end
    end
endmodule
