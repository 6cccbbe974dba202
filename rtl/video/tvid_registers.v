`default_nettype none
`include "tvid_registers.vh"
// Holds the write-only registers, which video.rdl explains. There are two layers and two effects,
// so each of their outputs carries two registers, with number 0 in the low half.
module tvid_registers (
    input  wire        clk,
    input  wire        rst,
    input  wire        i_write,
    input  wire        i_frame_start,
    input  wire [5:0]  i_register,  // its address less that of ENABLE
    input  wire [15:0] i_value,

    output reg         o_show_picture,
    output reg  [1:0]  o_show_layers,
    output reg         o_show_sprites,
    output reg         o_double,  // changes only with i_frame_start
    output reg  [10:0] o_shift_x,
    output reg  [9:0]  o_shift_y,
    output reg         o_raster_run,
    output reg  [13:0] o_raster_address,
    output reg  [5:0]  o_map_pages,
    output reg  [19:0] o_scrolls_x,
    output reg  [17:0] o_scrolls_y,
    output reg  [23:0] o_effects_from,
    output reg  [23:0] o_effects_to,
    output reg  [29:0] o_effects_add,
    output reg  [15:0] o_affine_start_x,
    output reg  [15:0] o_affine_start_y,
    output reg  [15:0] o_affine_step_x,
    output reg  [15:0] o_affine_step_y,
    output reg         o_affine_show,
    output reg         o_affine_wrap,
    output reg  [1:0]  o_affine_page,
    output reg         o_use_translucency,  // FEATURES
    output reg         o_use_on_top,
    output reg         o_use_affine
);
    wire [14:0] address = `VID_ENABLE | {9'd0, i_register};
    wire [14:0] add = {
        i_value[`VID_EFFECT_ADD_RED], i_value[`VID_EFFECT_ADD_GREEN], i_value[`VID_EFFECT_ADD_BLUE]
    };

    reg next_double;

    always @(posedge clk) begin
        if (i_frame_start) o_double <= next_double;
        if (rst) begin
            {o_show_picture, o_show_layers, o_show_sprites, next_double} <= 0;
            {o_shift_x, o_shift_y, o_raster_run, o_raster_address} <= 0;
            {o_map_pages, o_scrolls_x, o_scrolls_y} <= 0;
            o_effects_from <= 0;
            o_effects_to   <= 0;
            o_effects_add  <= 0;
            {o_affine_start_x, o_affine_start_y} <= 0;
            {o_affine_step_x, o_affine_step_y} <= 0;
            {o_affine_show, o_affine_wrap, o_affine_page} <= 0;
            {o_use_translucency, o_use_on_top, o_use_affine} <= 0;
        end else if (i_write) begin
            case (address)
                `VID_ENABLE: begin
                    o_show_picture <= i_value[`VID_ENABLE_PICTURE];
                    o_show_layers  <= {i_value[`VID_ENABLE_LAYER1], i_value[`VID_ENABLE_LAYER0]};
                    o_show_sprites <= i_value[`VID_ENABLE_SPRITES];
                end
                `VID_RASTER: begin
                    o_raster_run     <= i_value[`VID_RASTER_RUN];
                    o_raster_address <= i_value[`VID_RASTER_WORD];
                end
                `VID_MODE: begin
                    next_double <= i_value[`VID_MODE_DOUBLE];
                    {o_use_translucency, o_use_on_top, o_use_affine} <= 0;
                end
                `VID_FEATURES: begin
                    o_use_translucency <= i_value[`VID_FEATURES_TRANSLUCENCY];
                    o_use_on_top       <= i_value[`VID_FEATURES_ON_TOP];
                    o_use_affine       <= i_value[`VID_FEATURES_AFFINE];
                end
                `VID_SHIFT_X: o_shift_x <= i_value[`VID_SHIFT_X_PIXELS];
                `VID_SHIFT_Y: o_shift_y <= i_value[`VID_SHIFT_Y_PIXELS];
                `VID_LAYER_MAP(0): o_map_pages[2:0] <= i_value[`VID_LAYER_MAP_PAGE];
                `VID_LAYER_MAP(1): o_map_pages[5:3] <= i_value[`VID_LAYER_MAP_PAGE];
                `VID_LAYER_SCROLL_X(0): o_scrolls_x[9:0] <= i_value[`VID_LAYER_SCROLL_X_PIXELS];
                `VID_LAYER_SCROLL_X(1): o_scrolls_x[19:10] <= i_value[`VID_LAYER_SCROLL_X_PIXELS];
                `VID_LAYER_SCROLL_Y(0): o_scrolls_y[8:0] <= i_value[`VID_LAYER_SCROLL_Y_PIXELS];
                `VID_LAYER_SCROLL_Y(1): o_scrolls_y[17:9] <= i_value[`VID_LAYER_SCROLL_Y_PIXELS];
                `VID_EFFECT_FROM(0): o_effects_from[11:0] <= i_value[`VID_EFFECT_FROM_COLOR];
                `VID_EFFECT_FROM(1): o_effects_from[23:12] <= i_value[`VID_EFFECT_FROM_COLOR];
                `VID_EFFECT_TO(0): o_effects_to[11:0] <= i_value[`VID_EFFECT_TO_COLOR];
                `VID_EFFECT_TO(1): o_effects_to[23:12] <= i_value[`VID_EFFECT_TO_COLOR];
                `VID_EFFECT_ADD(0): o_effects_add[14:0] <= add;
                `VID_EFFECT_ADD(1): o_effects_add[29:15] <= add;
                `VID_AFFINE_START_X: o_affine_start_x <= i_value[`VID_AFFINE_START_X_SIXTEENTHS];
                `VID_AFFINE_START_Y: o_affine_start_y <= i_value[`VID_AFFINE_START_Y_SIXTEENTHS];
                `VID_AFFINE_STEP_X: o_affine_step_x <= i_value[`VID_AFFINE_STEP_X_AMOUNT];
                `VID_AFFINE_STEP_Y: o_affine_step_y <= i_value[`VID_AFFINE_STEP_Y_AMOUNT];
                `VID_AFFINE_MAP: begin
                    o_affine_show <= i_value[`VID_AFFINE_MAP_SHOW];
                    o_affine_wrap <= i_value[`VID_AFFINE_MAP_WRAP];
                    o_affine_page <= i_value[`VID_AFFINE_MAP_PAGE];
                end
                default: ;
            endcase
        end
    end
endmodule
