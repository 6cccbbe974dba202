`default_nettype none
`include "tvid_registers.vh"
`include "tvid_simulator.vh"
// Decodes addresses. It sends each write to VRAM, a sprite, a colour or a register, and puts the
// answer to a read together. The raster list's writes join the bus's here; the timetable keeps the
// two on different clocks. Only VRAM is written at once. The rest are written a clock later, while
// the master is still holding its data.
module tvid_bus (
    input  wire        clk,
    input  wire        rst,

    input  wire        i_start,           // from tvid_port: the access happens now
    input  wire        i_write,
    input  wire [14:0] i_address,         // counts words
    input  wire [15:0] i_value,           // the low half of the master's data
    output wire [31:0] o_data,            // what was read, two clocks after i_start

    input  wire        i_raster_write,    // its value is i_high
    input  wire [9:0]  i_raster_target,   // RASTER_ENTRY.TARGET

    input  wire [15:0] i_low,             // VRAM's output
    input  wire [15:0] i_high,
    input  wire        i_overflow,        // STATUS.OVERFLOW

    output wire        o_write_vram,
    output reg         o_write_sprite,
    output reg         o_write_color,
    output reg         o_write_register,
    output reg  [8:0]  o_target,          // an address among the colours, registers or sprites
    output reg  [15:0] o_value            // for a colour or a register
);
    // One bit of an address tells the registers from the colours, and another tells FEATURES from
    // the 32 other registers.
    localparam REGISTER_BIT = $clog2(`VID_ENABLE - `VID_PALETTE(0));
    localparam FEATURES_BIT = $clog2(`VID_FEATURES - `VID_ENABLE);

    wire in_vram    = (i_address & `VID_PALETTE(0)) == 15'd0;
    wire in_sprites = (i_address & `VID_SPRITE_ACROSS(0)) == `VID_SPRITE_ACROSS(0);
    assign o_write_vram = i_start && i_write && in_vram;

    // STATUS is the only register to read, so any address outside VRAM gives its bit.
    reg        started;
    reg [15:0] low_half;
    assign o_data = {i_high, low_half};

    always @(posedge clk) begin
        started <= i_start;
        if (started) begin
            low_half <= i_low;
            if (!in_vram) low_half[`VID_STATUS_OVERFLOW] <= i_overflow;
        end

        {o_write_sprite, o_write_color, o_write_register} <= 3'b000;
        if (i_raster_write) begin
            // The value is i_high. Taking it from o_data spares the simulator a copy of a register.
            {o_target, o_value} <= {i_raster_target[8:0], o_data[31:16]};
            o_write_register    <= i_raster_target[REGISTER_BIT];
            o_write_color       <= !i_raster_target[REGISTER_BIT];
            if (i_raster_target[REGISTER_BIT]) o_target[FEATURES_BIT] <= 1'b0;  // out of its reach
        end else if (`TVID_SIM_GATE(i_start)) begin
            {o_target, o_value} <= {i_address[8:0], i_value};
            if (i_start && i_write) begin
                if (in_sprites) begin
                    o_write_sprite <= 1'b1;
                end else if (!in_vram) begin
                    o_write_register <= i_address[REGISTER_BIT];
                    o_write_color    <= !i_address[REGISTER_BIT];
                end
            end
        end
        if (rst) o_write_register <= 1'b0;
    end
endmodule
