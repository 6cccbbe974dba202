`default_nettype none
`include "tvid_slots.vh"
// VRAM, shared by timetable. Each client shows an address, and in its slot that word is read.
//
// The bank of high halves runs one clock behind the bank of low halves. A client that has every
// other slot so sees a steady stream of 16 bits a clock, and needs no wider datapath than that:
//
//   clock      t         t + 1      t + 2
//              address   o_low      o_high
module tvid_vram (
    input  wire        clk,
    input  wire [10:0] i_clock,
    input  wire        i_vblank,

    input  wire [13:0] i_bus_word,
    input  wire        i_bus_write,    // only in a bus slot
    input  wire [31:0] i_bus_data,     // held for one more clock
    input  wire [13:0] i_raster_word,
    input  wire [13:0] i_map_word,
    input  wire [13:0] i_tile_word,
    input  wire        i_tile_column,  // take the high half from the tile's next row of blocks
    input  wire [13:0] i_sprite_word,

    output wire [15:0] o_low,
    output wire [15:0] o_high
);
    wire unused = &i_clock[9:5];
    wire bus_slot = i_vblank || `TVID_BUS_SLOT(i_clock);

    wire [13:0] s0_word = bus_slot                  ? i_bus_word
                        : `TVID_TILE_SLOT(i_clock)  ? i_tile_word
                        : `TVID_MAP_SLOT(i_clock)   ? i_map_word
                        : i_clock[0]                ? i_sprite_word
                        :                             i_raster_word;
    wire s0_other_row = !bus_slot && `TVID_TILE_SLOT(i_clock) && i_tile_column;

    reg [13:0] s1_word;
    reg        s1_write;
    always @(posedge clk) begin
        s1_word  <= s0_word ^ {11'd0, s0_other_row, 2'd0};
        s1_write <= i_bus_write;
    end

    tvid_bank low (
        .clk(clk), .i_address(s0_word), .i_write(i_bus_write), .i_data(i_bus_data[15:0]),
        .o_data(o_low)
    );
    tvid_bank high (
        .clk(clk), .i_address(s1_word), .i_write(s1_write), .i_data(i_bus_data[31:16]),
        .o_data(o_high)
    );
endmodule
