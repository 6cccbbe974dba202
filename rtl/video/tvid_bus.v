`default_nettype none
`include "tvid_registers.vh"
// Takes each access to its place. The raster list's writes join the bus's here; the timetable keeps
// them on different clocks. All but VRAM are written a clock late, while the bus still holds on.
module tvid_bus (
    input  wire        clk,
    input  wire        rst,

    input  wire        i_start,           // from tvid_port
    input  wire        i_write,
    input  wire [14:0] i_word,
    input  wire [15:0] i_value,           // the low half of the data
    output wire [31:0] o_data,            // two clocks after i_start

    input  wire        i_raster_write,    // its value is i_high
    input  wire [9:0]  i_raster_target,

    input  wire [15:0] i_low,
    input  wire [15:0] i_high,
    input  wire        i_overflow,

    output wire        o_write_vram,
    output reg         o_write_sprite,
    output reg         o_write_color,
    output reg         o_write_register,
    output reg  [8:0]  o_target,          // the colour, the register or the sprite's word
    output reg  [15:0] o_value
);
    wire in_vram    = (i_word & `VID_PALETTE(0)) == 15'd0;
    wire in_sprites = (i_word & `VID_SPRITE_ACROSS(0)) == `VID_SPRITE_ACROSS(0);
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
            {o_target, o_value}               <= {i_raster_target[8:0], i_high};
            {o_write_register, o_write_color} <= {i_raster_target[9], !i_raster_target[9]};
        end else if (i_start) begin
            {o_target, o_value} <= {i_word[8:0], i_value};
            if (i_write && in_sprites) o_write_sprite <= 1'b1;
            else if (i_write && !in_vram)
                {o_write_register, o_write_color} <= {i_word[9], !i_word[9]};
        end
        if (rst) o_write_register <= 1'b0;
    end
endmodule
