// A Wishbone master. It may withdraw a request, but does not change one that is waiting.
wire       f_request = i_wb_cyc && i_wb_stb;
reg        f_waiting;
reg [47:0] f_operands;
always @(posedge clk) begin
    f_waiting  <= f_request && !o_wb_ack && !rst;
    f_operands <= {i_wb_we, i_wb_adr, i_wb_dat};
end
always @(*) begin
    if (f_on && f_waiting && f_request) assume (f_operands == {i_wb_we, i_wb_adr, i_wb_dat});
end
