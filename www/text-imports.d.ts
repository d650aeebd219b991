// The bundler imports HTML as text.
declare module "*.html" {
  const text: string;
  export default text;
}
