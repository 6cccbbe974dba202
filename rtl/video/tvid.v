`default_nettype none
`include "tvid_simulator.vh"
// The Tessera video core: 640x480 at 60 Hz from tiles and sprites, with no frame buffer.
// video.rdl says what it draws, and tvid_timetable.v when each of its parts works.
// Start with docs/pixel.md, which follows a pixel through them and has a glossary.
//
//                                    +-> cells -> two rings -+
//   Wishbone -> port -> bus -> VRAM -+-> affine -------------+-> compositor -> VGA
//                       | ^          +-> sprites ------------+
//           registers <-+ +- raster <+
module tvid #(
    parameter LAYERS       = 2,    // 1 drops layer 1
    parameter RASTER       = 1,    // 0 drops the raster list
    parameter SPRITES      = 256,  // sprites from this number up are never drawn; 0 drops them all
    parameter TRANSLUCENCY = 1,    // each of these three: 0 drops it, as if FEATURES had it off
    parameter ON_TOP       = 1,
    parameter AFFINE       = 1
) (
    input  wire        clk,             // the pixel clock, 25 to 25.2 MHz
    input  wire        rst,             // synchronous

    // Wishbone B4 classic, 32-bit words only. A request is acknowledged after 1 or 2 clocks in
    // vblank, and up to 33 outside it. A write that is withdrawn leaves its word undefined.
    input  wire        i_wb_cyc,
    input  wire        i_wb_stb,
    input  wire        i_wb_we,
    input  wire [14:0] i_wb_adr,        // counts words
    input  wire [31:0] i_wb_dat,
    output wire [31:0] o_wb_dat,
    output wire        o_wb_ack,

    output wire [3:0]  o_red,           // 0 outside o_de
    output wire [3:0]  o_green,
    output wire [3:0]  o_blue,
    output wire        o_hsync,         // active low
    output wire        o_vsync,         // active low
    output wire        o_de,

    output wire        o_vblank,        // the 43 lines in which writes are fast and never tear
    output wire        o_line_start,    // one clock in each line
    output wire        o_top_line,      // throughout line 0

    // For measuring the load: how many sprite pixels a line has, and whether a sprite was dropped
    // from it. They are valid in the first 32 clocks of the line before.
    output wire [11:0] o_sprite_pixels,
    output wire        o_sprite_overflow
);
    // ---- Time: the beam counts, and the timetable tells every other part when to work.

    wire signed [10:0] dot;
    wire signed [9:0]  line;
    wire line_end, frame_start, vsync;
    tvid_beam beam (
        .clk(clk), .rst(rst), .o_dot(dot), .o_line(line), .o_vblank(o_vblank),
        .o_line_start(o_line_start), .o_line_end(line_end), .o_frame_start(frame_start),
        .o_top_line(o_top_line), .o_vsync(vsync)
    );

    wire       doubled;
    wire       two_passes = TRANSLUCENCY != 0 && doubled;
    wire       bus_slot, raster_slot, tile_slot, map_slot, sprite_slot, odd_dot;
    wire       before_cells, cell_wanted, cell_layer;
    wire [2:0] cell_step;
    wire [5:0] cell_count;
    wire [8:0] row;
    wire       scan_restart, scan_shown, scan_step, wipe;
    wire [9:0] scan_row, scan_number;
    wire [7:0] wipe_quad;
    wire       composing, visible;
    wire [9:0] x;
    tvid_timetable timetable (
        .clk(clk), .rst(rst), .i_dot(dot), .i_line(line), .i_vblank(o_vblank),
        .i_line_end(line_end), .i_vsync(vsync), .i_double(doubled), .i_two_passes(two_passes),
        .o_bus_slot(bus_slot), .o_raster_slot(raster_slot), .o_tile_slot(tile_slot),
        .o_map_slot(map_slot), .o_sprite_slot(sprite_slot), .o_odd_dot(odd_dot),
        .o_before_cells(before_cells), .o_cell_wanted(cell_wanted), .o_cell_step(cell_step),
        .o_cell_layer(cell_layer), .o_cell_count(cell_count), .o_row(row),
        .o_scan_restart(scan_restart), .o_scan_shown(scan_shown), .o_scan_row(scan_row),
        .o_scan_step(scan_step), .o_scan_number(scan_number),
        .o_wipe(wipe), .o_wipe_quad(wipe_quad),
        .o_composing(composing), .o_x(x), .o_visible(visible),
        .o_de(o_de), .o_hsync(o_hsync), .o_vsync(o_vsync)
    );

    // ---- Writing: the bus and the raster list both write to the registers and the colours.

    wire request = i_wb_cyc && i_wb_stb;
    wire start, ack;
    assign o_wb_ack = ack && request;
    tvid_port port (
        .clk(clk), .rst(rst), .i_bus_slot(bus_slot),
        .i_request(request), .i_write(i_wb_we), .o_start(start), .o_ack(ack)
    );

    wire [15:0] low, high;  // VRAM's output, which every client sees
    wire        overflow, raster_write;
    wire [9:0]  raster_target;
    wire        write_vram, write_sprite, write_color, write_register;
    wire [8:0]  target;
    wire [15:0] value;
    tvid_bus bus (
        .clk(clk), .rst(rst), .i_start(start), .i_write(i_wb_we), .i_address(i_wb_adr),
        .i_value(i_wb_dat[15:0]), .o_data(o_wb_dat),
        .i_raster_write(raster_write), .i_raster_target(raster_target),
        .i_low(low), .i_high(high), .i_overflow(overflow),
        .o_write_vram(write_vram), .o_write_sprite(write_sprite), .o_write_color(write_color),
        .o_write_register(write_register), .o_target(target), .o_value(value)
    );

    wire        show_picture, show_sprites, raster_run;
    wire [1:0]  enabled_layers;
    wire [10:0] shift_x;
    wire [9:0]  shift_y;
    wire [13:0] raster_first_address, raster_address;
    wire [5:0]  map_pages;
    wire [19:0] scrolls_x;
    wire [17:0] scrolls_y;
    wire [23:0] effects_from, effects_to;
    wire [29:0] effects_add;
    wire [15:0] affine_start_x, affine_start_y, affine_step_x, affine_step_y;
    wire        affine_enabled, affine_wrap;
    wire [1:0]  affine_page;
    wire        use_translucency, use_on_top, use_affine;
    tvid_registers registers (
        .clk(clk), .rst(rst), .i_write(write_register), .i_frame_start(frame_start),
        .i_register(target[5:0]), .i_value(value),
        .o_show_picture(show_picture), .o_show_layers(enabled_layers),
        .o_show_sprites(show_sprites), .o_double(doubled), .o_shift_x(shift_x), .o_shift_y(shift_y),
        .o_raster_run(raster_run), .o_raster_address(raster_first_address),
        .o_map_pages(map_pages), .o_scrolls_x(scrolls_x), .o_scrolls_y(scrolls_y),
        .o_effects_from(effects_from), .o_effects_to(effects_to), .o_effects_add(effects_add),
        .o_affine_start_x(affine_start_x), .o_affine_start_y(affine_start_y),
        .o_affine_step_x(affine_step_x), .o_affine_step_y(affine_step_y),
        .o_affine_show(affine_enabled), .o_affine_wrap(affine_wrap), .o_affine_page(affine_page),
        .o_use_translucency(use_translucency), .o_use_on_top(use_on_top), .o_use_affine(use_affine)
    );

    generate
        if (RASTER != 0) begin : with_raster
            tvid_raster raster (
                .clk(clk), .rst(rst), .i_raster_slot(raster_slot),
                .i_line_end(line_end), .i_frame_start(frame_start),
                .i_run(raster_run), .i_first_address(raster_first_address),
                .o_address(raster_address), .i_low(low),
                .o_write(raster_write), .o_target(raster_target)
            );
        end else begin : without_raster
            assign {raster_address, raster_write, raster_target} = 0;
        end
    endgenerate

    // Which layers a line shows is settled before its first cell is fetched.
    reg       show_affine;
    reg [1:0] show_layers;
    always @(posedge clk) begin : each_line
        reg is_affine;
        if (before_cells) begin
            is_affine = AFFINE != 0 && use_affine && affine_enabled && doubled;
            show_affine <= is_affine;
            show_layers <= is_affine ? 2'b00 : enabled_layers & {LAYERS > 1, 1'b1};
        end
    end

    // ---- VRAM. Each client offers an address all the time, and the timetable picks one.

    wire [13:0] map_address, tile_address, affine_low_address, affine_high_address, sprite_address;
    wire        tile_column;
    tvid_vram vram (
        .clk(clk), .i_bus_slot(bus_slot), .i_bus_address(i_wb_adr[13:0]),
        .i_bus_write(write_vram), .i_bus_data(i_wb_dat),
        .i_tile_slot(tile_slot), .i_tile_address(tile_address), .i_tile_column(tile_column),
        .i_affine(show_affine), .i_affine_low_address(affine_low_address),
        .i_affine_high_address(affine_high_address),
        .i_map_slot(map_slot), .i_map_address(map_address),
        .i_odd_dot(odd_dot), .i_sprite_address(sprite_address), .i_raster_address(raster_address),
        .o_low(low), .o_high(high)
    );

    // ---- The picture. Each source gives its pixel of column x; the compositor makes one colour.
    // What a parameter drops is never shown, so synthesis finds it unused and removes it.

    wire [3:0]  back_skip, front_skip;
    wire [1:0]  pair_write;
    wire [7:0]  pair_place;
    wire [12:0] pair;
    tvid_cells cells (
        .clk(clk), .i_wanted(cell_wanted), .i_step(cell_step), .i_layer(cell_layer),
        .i_count(cell_count), .i_row(row), .i_show_layers(show_layers),
        .i_shift_x(shift_x[9:0]), .i_shift_y(shift_y[8:0]),
        .i_map_pages(LAYERS > 1 ? map_pages : {2{map_pages[2:0]}}),
        .i_scrolls_x(LAYERS > 1 ? scrolls_x : {2{scrolls_x[9:0]}}),
        .i_scrolls_y(LAYERS > 1 ? scrolls_y : {2{scrolls_y[8:0]}}),
        .o_map_address(map_address), .o_tile_address(tile_address), .o_tile_column(tile_column),
        .i_low(low), .i_high(high), .o_back_skip(back_skip), .o_front_skip(front_skip),
        .o_write(pair_write), .o_place(pair_place), .o_pair(pair)
    );

    wire [8:0] back_pixel, front_pixel;  // of layer 0 and of layer 1
    tvid_ring back (
        .clk(clk), .i_write(pair_write[0]), .i_place(pair_place), .i_pair(pair),
        .i_read(`TVID_SIM_GATE(show_layers[0])), .i_x(x[8:0]), .i_skip(back_skip),
        .o_pixel(back_pixel)
    );
    tvid_ring front (
        .clk(clk), .i_write(pair_write[1]), .i_place(pair_place), .i_pair(pair),
        .i_read(`TVID_SIM_GATE(show_layers[1])), .i_x(x[8:0]), .i_skip(front_skip),
        .o_pixel(front_pixel)
    );

    wire [7:0] affine_pixel;
    tvid_affine affine (
        .clk(clk), .i_show(show_affine), .i_odd_dot(odd_dot), .i_walk(composing),
        .i_start_x(affine_start_x), .i_start_y(affine_start_y),
        .i_step_x(affine_step_x), .i_step_y(affine_step_y),
        .i_page(affine_page), .i_wrap(affine_wrap),
        .o_low_address(affine_low_address), .o_high_address(affine_high_address),
        .i_low(low), .i_high(high), .o_pixel(affine_pixel)
    );

    wire [10:0] sprite_pixel;
    generate
        if (SPRITES > 0) begin : with_sprites
            tvid_sprites #(.SPRITES(SPRITES)) sprites (
                .clk(clk), .i_odd_line(line[0]),
                .i_line_start(o_line_start), .i_line_end(line_end), .i_frame_start(frame_start),
                .i_scan_restart(scan_restart), .i_scan_shown(scan_shown), .i_scan_row(scan_row),
                .i_scan_step(scan_step), .i_scan_number(scan_number),
                .i_sprite_slot(sprite_slot), .i_wipe(wipe), .i_wipe_quad(wipe_quad),
                .i_shift_x(shift_x), .i_shift_y(shift_y),
                .i_write(write_sprite), .i_target(target), .i_data(i_wb_dat),
                .o_address(sprite_address), .i_low(low), .i_high(high),
                .i_read(`TVID_SIM_GATE(composing)), .i_x(x), .o_pixel(sprite_pixel),
                .o_frame_overflow(overflow),
                .o_line_overflow(o_sprite_overflow), .o_line_pixels(o_sprite_pixels)
            );
        end else begin : without_sprites
            assign {sprite_address, sprite_pixel, overflow, o_sprite_overflow, o_sprite_pixels} = 0;
        end
    endgenerate

    tvid_compositor #(.TRANSLUCENCY(TRANSLUCENCY)) compositor (
        .clk(clk), .rst(rst),
        .i_write(write_color), .i_write_entry(target), .i_write_value(value[14:0]),
        .i_show_picture(show_picture), .i_show_layers(show_layers), .i_show_affine(show_affine),
        .i_show_sprites(show_sprites), .i_on_top(ON_TOP != 0 && use_on_top),
        .i_translucency(TRANSLUCENCY != 0 && use_translucency),
        .i_effects_from(effects_from), .i_effects_to(effects_to), .i_effects_add(effects_add),
        .i_composing(composing), .i_visible(visible), .i_two_passes(two_passes),
        .i_odd_dot(odd_dot), .i_back(back_pixel), .i_front(front_pixel), .i_affine(affine_pixel),
        .i_sprite(sprite_pixel), .o_color({o_red, o_green, o_blue})
    );
endmodule
