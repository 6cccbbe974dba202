`default_nettype none
// Turns the video signals into DVI's four serial lanes: 0 blue, 1 green, 2 red, 3 the clock.
// Each lane gives two bits per clk_x5, for a double-data-rate output cell.
module tboard_dvi (
    input  wire       clk, rst,  // the pixel clock
    input  wire       clk_x5,    // five times as fast, from the same PLL, in any phase
    input  wire [3:0] i_red, i_green, i_blue,
    input  wire       i_hsync, i_vsync, i_de,
    output wire [3:0] o_first, o_second  // one bit of each lane, and the bit after it
);
    wire [23:0] bytes = {i_red, i_red, i_green, i_green, i_blue, i_blue};
    wire [5:0] controls = {4'b0, i_vsync, i_hsync};
    wire [39:0] symbols;
    assign symbols[39:30] = 10'b0000011111;

    // The symbols cross to clk_x5 with no synchroniser. Reset ends on an edge of clk and sets this
    // ring of five going, so every load comes two to four fast clocks after they have changed.
    reg [1:0] x5_rst = 2'b11;
    reg [4:0] x5_ring = 1;
    always @(posedge clk_x5) begin
        x5_rst <= {x5_rst[0], rst};
        x5_ring <= x5_rst[1] ? 5'd1 : {x5_ring[3:0], x5_ring[4]};
    end

    genvar i;
    generate
        for (i = 0; i < 3; i = i + 1) begin : channel
            tboard_tmds tmds (
                .clk(clk),
                .i_de(i_de),
                .i_data(bytes[8*i+:8]),
                .i_control(controls[2*i+:2]),
                .o_symbol(symbols[10*i+:10])
            );
        end
        for (i = 0; i < 4; i = i + 1) begin : lane
            reg [9:0] x5_bits = 0;
            always @(posedge clk_x5) x5_bits <= x5_ring[0] ? symbols[10*i+:10] : x5_bits >> 2;
            assign {o_second[i], o_first[i]} = x5_bits[1:0];
        end
    endgenerate
endmodule
