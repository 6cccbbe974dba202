// Every symbol decodes to what went in, and the line never leans by more than 8 bits.
reg [1:0]  f_age = 0;
reg [10:0] f_s1, f_sent;  // {de, control, data}
always @(posedge clk) begin
    if (f_age != 2) f_age <= f_age + 1;
    {f_sent, f_s1} <= {f_s1, i_de, i_control, i_data};
end

wire [3:0] f_control = {
    o_symbol == 10'h2ab, o_symbol == 10'h154, o_symbol == 10'h0ab, o_symbol == 10'h354
};
wire [7:0] f_chain = o_symbol[7:0] ^ {8{o_symbol[9]}};
wire [7:0] f_data  = f_chain ^ {f_chain[6:0], 1'b0} ^ {{7{!o_symbol[8]}}, 1'b0};

// Ones less zeros since blanking: before this symbol, and with it.
reg signed  [7:0] f_lean_before = 0;
wire              f_is_data = f_age == 2 && f_sent[10];
wire signed [7:0] f_lean = f_is_data ? f_lean_before + 2 * $countones(o_symbol) - 10 : 0;
always @(posedge clk) f_lean_before <= f_lean;

always @(*) begin
    if (f_age == 2) begin
        if (f_sent[10]) assert (f_control == 0 && f_data == f_sent[7:0]);
        else assert (f_control == 4'd1 << f_sent[9:8]);
        if (f_sent[10]) assert ($countones(o_symbol[8:0] ^ o_symbol[9:1]) <= 5);
        assert (f_lean >= -8 && f_lean <= 8);

        cover (f_lean == 8);
        cover (f_lean == -8);
        cover (f_control[3]);
    end
    assert (f_age <= 2 && f_lean == 2 * disparity);  // for the induction
end
