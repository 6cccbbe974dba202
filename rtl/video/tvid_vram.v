`default_nettype none
// VRAM. Each client offers an address all the time, and in its slot that word is read.
//
// The bank of high halves runs one clock behind the bank of low halves. A client that has every
// other slot therefore gets a steady 16 bits on each clock, and its logic need be only that wide:
//
//   clock      t         t + 1      t + 2
//              address   o_low      o_high
//
// In a tile slot the two halves may come from different words.
module tvid_vram (
    input  wire        clk,

    input  wire        i_bus_slot,
    input  wire [13:0] i_bus_address,
    input  wire        i_bus_write,    // only in a bus slot
    input  wire [31:0] i_bus_data,     // held for one more clock

    input  wire        i_tile_slot,
    input  wire [13:0] i_tile_address,
    input  wire        i_tile_column,  // take the high half from the tile's next row of blocks
    input  wire        i_affine,       // the tile slots go to these two addresses instead
    input  wire [13:0] i_affine_low_address,
    input  wire [13:0] i_affine_high_address,

    input  wire        i_map_slot,
    input  wire [13:0] i_map_address,

    input  wire        i_odd_dot,      // of the slots that remain, the odd ones are the sprites'
    input  wire [13:0] i_sprite_address,
    input  wire [13:0] i_raster_address,

    output wire [15:0] o_low,
    output wire [15:0] o_high
);
    localparam [13:0] ROW_OF_BLOCKS = 14'd4;  // words

    wire [13:0] s0_address = i_bus_slot  ? i_bus_address
                           : i_tile_slot ? (i_affine ? i_affine_low_address : i_tile_address)
                           : i_map_slot  ? i_map_address
                           : i_odd_dot   ? i_sprite_address
                           :               i_raster_address;

    reg [13:0] s1_address;
    reg        s1_write;
    always @(posedge clk) begin
        s1_write   <= i_bus_write;
        s1_address <= s0_address;
        if (i_tile_slot && !i_bus_slot) begin
            if (i_affine) s1_address <= i_affine_high_address;
            else if (i_tile_column) s1_address <= s0_address ^ ROW_OF_BLOCKS;
        end
    end

    tvid_bank low (
        .clk(clk), .i_address(s0_address), .i_write(i_bus_write), .i_data(i_bus_data[15:0]),
        .o_data(o_low)
    );
    tvid_bank high (
        .clk(clk), .i_address(s1_address), .i_write(s1_write), .i_data(i_bus_data[31:16]),
        .o_data(o_high)
    );
endmodule
